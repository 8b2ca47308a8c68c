"""The two lists of a language, and the steps that every language shares."""

from collections.abc import Iterable
from dataclasses import dataclass

from .folding import fold, is_playable
from .sources import SourceError, read_own_list, read_table


@dataclass(frozen=True)
class WordLists:
    language: str
    accepted: frozenset[str]
    secrets: frozenset[str]


def assemble(language: str, spellings: Iterable[str], candidates: Iterable[str]) -> WordLists:
    """Apply the inclusions and exclusions. Of candidates that fold alike, the first is kept."""
    accepted = frozenset(filter(is_playable, {*spellings, *read_own_list(f"{language}-extra.txt")}))
    included = _read_accepted_words(f"{language}-included.txt", accepted)
    # Folded, because the board shows the same letters whatever the accents.
    excluded = set(map(fold, _read_accepted_words(f"{language}-excluded.txt", accepted)))
    excluded |= {fold(row[0]) for row in read_table(language, "retired.tsv")}
    secret_by_folded: dict[str, str] = {}
    for candidate in (*sorted(included), *candidates):
        if candidate in accepted and fold(candidate) not in excluded:
            secret_by_folded.setdefault(fold(candidate), candidate)
    return WordLists(language, accepted, frozenset(secret_by_folded.values()))


def _read_accepted_words(name: str, accepted: frozenset[str]) -> set[str]:
    words = read_own_list(name)
    # A mistyped word would otherwise have no effect, and nobody would notice.
    if unknown := words - accepted:
        raise SourceError(f"{name} lists words that are not accepted: {' '.join(sorted(unknown))}")
    return words
