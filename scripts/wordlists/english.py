"""The English lists: SCOWL gives the words, WordNet and Onboard choose the secrets."""

from .frequency import written_counts
from .lists import WordLists, assemble
from .sources import installed_path, read_lines
from .wordnet import WordNet

# SCOWL levels run from 10, the most common words, to 95.
_ACCEPTED_LEVEL = 80
_EVERYDAY_LEVEL = 20
_FAMILIAR_LEVEL = 35
_FAMILIAR_MINIMUM_COUNT = 1000

_EVERY_SPELLING = "*"
_SHARED_SPELLING = "english"


def build_english() -> WordLists:
    counts = written_counts("en_US")
    common = _scowl_words(_SHARED_SPELLING, _EVERYDAY_LEVEL) | {
        word
        for word in _scowl_words(_SHARED_SPELLING, _FAMILIAR_LEVEL)
        if counts[word] >= _FAMILIAR_MINIMUM_COUNT
    }
    candidates = sorted(filter(WordNet().is_base_form, common))
    return assemble("en", _scowl_words(_EVERY_SPELLING, _ACCEPTED_LEVEL), candidates)


def _scowl_words(spelling_category: str, highest_level: int) -> set[str]:
    folder = installed_path("scowl", "dict/scowl")
    return {
        word
        for path in folder.glob(f"{spelling_category}-words.*")
        if int(path.suffix.removeprefix(".")) <= highest_level
        for word in read_lines(path)
    }
