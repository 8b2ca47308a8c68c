"""Runs clang-tidy on the project's C++, skipping files that have already passed unchanged.

Usage: tidy.py CLANG_TIDY BUILD_DIR CACHE_DIR
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: Path
    command: list[str]
    # The files of a unity build, in order; else the source alone.
    parts: list[Path]


def output_of(command: list[str], directory: Path = ROOT) -> str:
    return subprocess.run(command, cwd=directory, check=True, capture_output=True, text=True).stdout


def parts_of(source: Path, build: Path) -> list[Path]:
    """The project's own files among those that are compiled as this one."""
    paths = [source]
    if source.parent.name == "Unity":
        paths = [Path(name) for name in re.findall(r'#include "(.+)"', source.read_text())]
    return [path for path in paths if not path.is_relative_to(build)]


def read_units(build: Path) -> list[Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        # Clang cannot read GCC's precompiled headers, and without them a missing include shows.
        command = shlex.split(re.sub(r"-Winvalid-pch -include .*?\.hxx\S*", "", entry["command"]))
        units[source] = Unit(source, Path(entry["directory"]), command, parts_of(source, build))
    return [unit for unit in units.values() if unit.parts]


def findings(unit: Unit, tidy: str) -> str:
    """Several checks see only the main file, so a unity build's parts are joined into one."""
    # An #undef starts readability-duplicate-include afresh.
    texts = [part.read_text() + "#undef TERCET_NEXT_FILE\n" for part in unit.parts]
    places = [
        f"{part}:{number}"
        for part, text in zip(unit.parts, texts, strict=True)
        for number in range(1, text.count("\n") + 1)
    ]
    first = unit.parts[0]
    with tempfile.TemporaryDirectory() as folder:
        # It stands in for the first part, whose folder has the settings and the headers.
        joined, overlay = Path(folder, "joined"), Path(folder, "overlay")
        joined.write_text("".join(texts))
        entry = {"name": str(first), "type": "file", "external-contents": str(joined)}
        layout = {"version": 0, "use-external-names": False, "roots": [entry]}
        overlay.write_text(json.dumps(layout))
        # The compiler's path tells clang-tidy where the standard library is.
        arguments = [*unit.command[: unit.command.index("-o")], str(first)]
        build = {"directory": str(unit.directory), "file": str(first), "arguments": arguments}
        Path(folder, "compile_commands.json").write_text(json.dumps([build]))
        command = [tidy, "--quiet", f"--vfsoverlay={overlay}", "-p", folder, str(first)]
        result = subprocess.run(command, check=False, capture_output=True, text=True)
    if result.returncode == 0:
        return ""
    report = result.stdout or result.stderr or f"clang-tidy failed on {first}"
    return re.sub(rf"{re.escape(str(first))}:(\d+)", lambda at: places[int(at[1]) - 1], report)


def fingerprint(unit: Unit, toolchain: str) -> str:
    """Covers all that a verdict depends on, but not where the checkout lies."""
    output = unit.command.index("-o")
    flags = unit.command[:output] + unit.command[output + 2 :]
    rule = output_of([*flags, "-M"], unit.directory).replace("\\\n", " ")
    digest = hashlib.sha256((toolchain + " ".join(flags)).replace(str(ROOT), "").encode())
    for name in shlex.split(rule)[1:]:
        digest.update((unit.directory / name).read_bytes().replace(bytes(ROOT), b""))
    return digest.hexdigest()


def main() -> int:
    tidy, build, cache = sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3])
    cache.mkdir(parents=True, exist_ok=True)
    settings = [ROOT / ".clang-tidy", ROOT / "tests/.clang-tidy"]
    toolchain = output_of([tidy, "--version"]) + "".join(path.read_text() for path in settings)

    def passes(unit: Unit) -> bool:
        stamp = cache / fingerprint(unit, toolchain)
        if stamp.exists():
            return True
        report = findings(unit, tidy)
        if report:
            print(report, flush=True)
        else:
            stamp.touch()
        return not report

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        # The longest first, so that no core waits at the end.
        units = sorted(read_units(build), key=lambda unit: -len(unit.parts))
        verdicts = list(pool.map(passes, units))
    files = sum(len(unit.parts) for unit in units)
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} units, with {files} files, are clean")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
