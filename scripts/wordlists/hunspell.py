"""Reads the French Hunspell dictionary: headwords, their tags and their inflected forms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .sources import read_lines

_NEEDS_AFFIX_FLAG = "()"
# Forbidden spellings, and case-sensitive ones, which are symbols and abbreviations.
_NON_WORD_FLAGS = frozenset({"{}", "||"})
# The other prefix rules only add elisions, such as l'.
_UNIT_PREFIX_FLAGS = frozenset({"Um", "Ui"})
_EMPTY_AFFIX = "0"


@dataclass(frozen=True)
class Entry:
    headword: str
    tags: frozenset[str]
    forms: frozenset[str]

    @property
    def is_verb(self) -> bool:
        return any(tag.startswith("po:v") for tag in self.tags)


@dataclass(frozen=True)
class _Rule:
    removed: str
    added: str
    condition: re.Pattern[str]
    next_flags: list[str]


class _Affixes:
    def __init__(self, path: Path) -> None:
        self._suffixes: dict[str, list[_Rule]] = defaultdict(list)
        self._prefixes: dict[str, list[_Rule]] = defaultdict(list)
        for line in read_lines(path):
            match line.split():
                case ["SFX", flag, removed, added, condition, *tags] if not _is_inversion(tags):
                    self._suffixes[flag].append(_parse_rule(removed, added, f"{condition}$"))
                case ["PFX", flag, removed, added, condition, *_] if flag in _UNIT_PREFIX_FLAGS:
                    self._prefixes[flag].append(_parse_rule(removed, added, f"^{condition}"))

    def expand(self, stem: str, flags: list[str]) -> Iterator[str]:
        if _NEEDS_AFFIX_FLAG not in flags:
            yield stem
        for flag in flags:
            for rule in self._suffixes[flag]:
                if stem.endswith(rule.removed) and rule.condition.search(stem):
                    yield stem.removesuffix(rule.removed) + rule.added
            for rule in self._prefixes[flag]:
                if rule.condition.search(stem):
                    prefixed = rule.added + stem.removeprefix(rule.removed)
                    yield from self.expand(prefixed, rule.next_flags)


def read_entries(dictionary_path: Path, affixes_path: Path) -> Iterator[Entry]:
    """Yield the entries in lower case; the others are names and acronyms."""
    affixes = _Affixes(affixes_path)
    for line in read_lines(dictionary_path)[1:]:  # The first line is the number of entries.
        head, *tags = line.split()
        headword, flags = _split_flags(head)
        if headword.islower() and _NON_WORD_FLAGS.isdisjoint(flags):
            yield Entry(headword, frozenset(tags), frozenset(affixes.expand(headword, flags)))


def _is_inversion(tags: list[str]) -> bool:
    """Forms such as "aimè" only exist before a hyphenated "je"."""
    return "po:1isg" in tags and "po:1sg" not in tags


def _parse_rule(removed_field: str, added_field: str, condition: str) -> _Rule:
    added, next_flags = _split_flags(added_field)
    return _Rule(_letters(removed_field), _letters(added), re.compile(condition), next_flags)


def _split_flags(field: str) -> tuple[str, list[str]]:
    text, _, flags = field.partition("/")
    return text, re.findall("..", flags)


def _letters(affix: str) -> str:
    return "" if affix == _EMPTY_AFFIX else affix
