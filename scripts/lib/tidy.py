"""Runs clang-tidy on the project's C++, skipping files that have already passed unchanged.

Usage: tidy.py CLANG_TIDY BUILD_DIR CACHE_DIR
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: Path
    command: list[str]


def output_of(command: list[str], directory: Path = ROOT) -> str:
    return subprocess.run(command, cwd=directory, check=True, capture_output=True, text=True).stdout


def read_units(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    units = {
        entry["file"]: Unit(
            Path(entry["file"]), Path(entry["directory"]), shlex.split(entry["command"])
        )
        for entry in entries
    }
    return [unit for unit in units.values() if not unit.source.is_relative_to(build)]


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
        command = [tidy, "--quiet", "-p", str(build), str(unit.source)]
        result = subprocess.run(command, check=False, capture_output=True, text=True)
        if result.returncode == 0:
            stamp.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(passes, read_units(build)))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
