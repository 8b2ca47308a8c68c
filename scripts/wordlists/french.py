"""The French lists: Hunspell gives the words, two frequency lists choose the secrets."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from .frequency import spoken_french_ranks, written_counts
from .hunspell import Entry, read_entries
from .kinds import check_kinds
from .lists import WordLists, assemble
from .sources import installed_path

_PACKAGE = "hunspell-fr-comprehensive"

_MINIMUM_WRITTEN_COUNT = 1000
_SPOKEN_RANK_LIMIT = 22000
# Capitalised this many times more often than not, a word is taken for a name.
_NAME_RATIO = 4

# Known misspellings, affixes and Roman numerals.
_NON_WORD_TAGS = frozenset({"po:err", "po:pfx", "po:sfx", "po:nbro"})
# Plurals, and forms of address, which are frequent for standing before names.
_NON_SECRET_TAGS = frozenset({"is:pl", "po:titr"})
_NOUN_OR_ADJECTIVE_TAGS = frozenset({"po:nom", "po:adj"})


@dataclass(frozen=True)
class _Usage:
    written_counts: Counter[str]
    spoken_ranks: dict[str, int]

    def spoken_rank(self, word: str) -> int:
        # Subtitles mostly spell the ligature as two letters.
        variants = (word, word.replace("œ", "oe"))
        return min(self.spoken_ranks.get(variant, _SPOKEN_RANK_LIMIT) for variant in variants)

    def is_frequent(self, word: str) -> bool:
        return (
            self.written_counts[word] >= _MINIMUM_WRITTEN_COUNT
            or self.spoken_rank(word) < _SPOKEN_RANK_LIMIT
        )

    def is_mostly_a_name(self, word: str) -> bool:
        return self.written_counts[word.capitalize()] > _NAME_RATIO * self.written_counts[word]

    def most_common_first(self, words: set[str]) -> list[str]:
        return sorted(
            words, key=lambda word: (-self.written_counts[word], self.spoken_rank(word), word)
        )


def build_french(zxcvbn_folder: Path | None) -> WordLists:
    dictionary = installed_path(_PACKAGE, "hunspell/fr.dic")
    affixes = installed_path(_PACKAGE, "hunspell/fr.aff")
    usage = _Usage(written_counts("fr_FR"), spoken_french_ranks(zxcvbn_folder))
    entries = [entry for entry in read_entries(dictionary, affixes) if _is_word(entry)]
    check_kinds(entries)
    common = {
        word
        for word in _base_forms(entries, usage)
        if usage.is_frequent(word) and not usage.is_mostly_a_name(word)
    }
    spellings = {form for entry in entries for form in entry.forms}
    return assemble("fr", spellings, usage.most_common_first(common))


def _base_forms(entries: list[Entry], usage: _Usage) -> set[str]:
    verbs = [entry for entry in entries if entry.is_verb]
    forms_of_frequent_verbs = {
        form for verb in verbs if usage.is_frequent(verb.headword) for form in verb.forms
    }
    # "Porte" is also a verb form, but "portes" being common in writing shows a noun in real use.
    nouns_and_adjectives = {
        entry.headword
        for entry in filter(_is_singular_noun_or_adjective, entries)
        if entry.headword not in forms_of_frequent_verbs
        or any(usage.written_counts[form] for form in entry.forms - {entry.headword})
    }
    return nouns_and_adjectives | {verb.headword for verb in verbs}


def _is_word(entry: Entry) -> bool:
    return entry.tags.isdisjoint(_NON_WORD_TAGS)


def _is_singular_noun_or_adjective(entry: Entry) -> bool:
    return not entry.tags & _NON_SECRET_TAGS and bool(entry.tags & _NOUN_OR_ADJECTIVE_TAGS)
