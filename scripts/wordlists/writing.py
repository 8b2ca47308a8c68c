"""Lays the lists out as files, one for each language, kind and length."""

from pathlib import Path

from .folding import WORD_LENGTHS, fold
from .lists import WordLists


def render_files(lists: WordLists, words_folder: Path) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    for kind, spellings in (("accepted", lists.accepted), ("secrets", lists.secrets)):
        ordered = sorted((fold(spelling), spelling) for spelling in spellings)
        for length in WORD_LENGTHS:
            lines = (f"{spelling}\n" for folded, spelling in ordered if len(folded) == length)
            files[words_folder / lists.language / f"{kind}-{length}.txt"] = "".join(lines).encode()
    return files


def outdated_paths(files: dict[Path, bytes]) -> list[Path]:
    return [
        path for path, content in files.items() if not path.exists() or path.read_bytes() != content
    ]


def write_files(files: dict[Path, bytes]) -> None:
    # Unchanged files keep their dates, which spares the app a rebuild.
    for path in outdated_paths(files):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])
