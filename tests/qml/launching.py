"""Starts the real program with options, directly or as a second copy, and types in what opens.

Usage: launching.py TERCET    on a display of its own: see CMakeLists.txt
"""

import contextlib
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

from driving import tercet, wait_for

CASES = {
    "--game words --mode classic": '"mode":"classic"',
    "--game words --mode daily --lang fr": '"language":"fr"',
    "try word1 08vzg grah7 24ds": "WORD1-08VZG-GRAH7-24DS",
}


def saves_after_a_letter(data):
    # Without a window manager, only a click gives the window the keyboard.
    subprocess.run(["xdotool", "mousemove", "5", "300", "click", "1", "key", "a"], check=True)
    with contextlib.closing(sqlite3.connect(data / "tercet.db")) as database:
        return str(database.execute("SELECT json FROM saves").fetchall())


def check(arguments, saved, is_second_copy):
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        with tercet(data, *([] if is_second_copy else arguments), stderr=subprocess.PIPE) as app:
            if is_second_copy:
                subprocess.run([sys.argv[1], "--data-dir", data, *arguments], check=True)
            wait_for(saved, lambda: saved in saves_after_a_letter(data))
            assert app.poll() is None
            app.kill()
            assert b"qrc:" not in app.stderr.read()


for line, text in CASES.items():
    for second in (False, True):
        check(line.split(), text, second)
