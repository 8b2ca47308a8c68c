"""What the tests of the real program share."""

import contextlib
import subprocess
import sys
import time


def wait_for(what, condition):
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.1)


@contextlib.contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def tercet(data, *arguments, **options):
    """The program named on the command line, once its window shows."""
    with running(sys.argv[1], "--data-dir", data, *arguments, **options) as app:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Tercet$"]
        subprocess.run(search, check=True, timeout=60, stdout=subprocess.DEVNULL)
        yield app
