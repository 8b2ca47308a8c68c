"""Spellings as the game compares them: without accents or ligatures."""

import re
import unicodedata

WORD_LENGTHS = range(4, 9)

_COMBINING_ACCENT = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = re.compile("[a-z]+")


def fold(spelling: str) -> str:
    """Drop accents and split ligatures. Case is kept, so that names stay unplayable."""
    decomposed = unicodedata.normalize("NFD", spelling)
    return _COMBINING_ACCENT.sub("", decomposed).replace("œ", "oe").replace("æ", "ae")


def is_playable(spelling: str) -> bool:
    folded = fold(spelling)
    return len(folded) in WORD_LENGTHS and _PLAIN_LETTERS.fullmatch(folded) is not None
