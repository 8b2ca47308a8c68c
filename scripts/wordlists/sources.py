"""Access to the inputs: files of Debian packages, and the lists kept beside this code."""

import unicodedata
from pathlib import Path

WORDS_FOLDER = Path(__file__).resolve().parents[2] / "resources" / "words"
_SHARED_DATA = Path("/usr/share")


class SourceError(Exception):
    """An input is missing or wrong. The message is one line that says what to do."""


def installed_path(package: str, relative_path: str) -> Path:
    path = _SHARED_DATA / relative_path
    if not path.exists():
        raise SourceError(f"{path} is missing: install the Debian package {package}")
    return path


def read_lines(path: Path) -> list[str]:
    return unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).splitlines()


def read_table(language: str, name: str) -> list[list[str]]:
    """Read one of a language's tab-separated files, which are edited and not generated."""
    return [line.split("\t") for line in read_lines(WORDS_FOLDER / language / name)]


def read_own_list(name: str) -> set[str]:
    """Read words separated by white space, where `#` starts a comment."""
    lines = read_lines(Path(__file__).with_name(name))
    return {word for line in lines for word in line.partition("#")[0].lower().split()}
