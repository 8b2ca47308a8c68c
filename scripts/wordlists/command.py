"""The command line of make-word-lists."""

import argparse
import sys
from pathlib import Path

from .english import build_english
from .french import build_french
from .frequency import SPOKEN_PACKAGE
from .sources import WORDS_FOLDER, SourceError
from .writing import outdated_paths, render_files, write_files

_REPOSITORY = WORDS_FOLDER.parents[1]

_EXIT_OUTDATED = 1
_EXIT_BAD_SOURCE = 2


def main() -> int:
    arguments = _parse_arguments()
    try:
        files = render_files(build_english(), WORDS_FOLDER)
        files |= render_files(build_french(arguments.zxcvbn_folder), WORDS_FOLDER)
    except SourceError as error:
        print(f"make-word-lists: {error}", file=sys.stderr)
        return _EXIT_BAD_SOURCE

    if arguments.check:
        outdated = outdated_paths(files)
        for path in outdated:
            print(f"{path.relative_to(_REPOSITORY)} is out of date", file=sys.stderr)
        return _EXIT_OUTDATED if outdated else 0

    write_files(files)
    for path, content in files.items():
        print(f"{len(content.splitlines()):6} {path.relative_to(_REPOSITORY)}")
    return 0


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Generate the word lists under resources/words.")
    parser.add_argument(
        "--check",
        action="store_true",
        help="write nothing, and exit with 1 if the lists on disk are out of date",
    )
    parser.add_argument(
        "--zxcvbn-folder",
        type=Path,
        metavar="FOLDER",
        help=f"an unpacked {SPOKEN_PACKAGE}, instead of fetching it with npm",
    )
    return parser.parse_args()
