"""Reads WordNet, to tell English base forms from inflections."""

from .sources import installed_path, read_lines

_PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")

# Each rule is an ending, what replaces it in the base form, and the base's part of speech.
_REGULAR_ENDINGS = (
    ("s", "", "noun"),
    ("s", "", "verb"),
    ("es", "", "noun"),
    ("ies", "y", "noun"),
    ("ed", "", "verb"),
    ("ed", "e", "verb"),
    ("ed", "", "noun"),
    ("ed", "e", "noun"),
    ("ing", "", "verb"),
    ("ing", "e", "verb"),
    ("er", "", "adj"),
    ("er", "e", "adj"),
    ("est", "", "adj"),
    ("est", "e", "adj"),
)
_ADVERB_ENDINGS = (("ly", ""), ("ly", "le"), ("ly", "l"), ("ly", "e"), ("ily", "y"), ("ally", ""))
# Below this length a stem matches by chance: "seed" is not a form of "se".
_SHORTEST_STEM = 3


class WordNet:
    def __init__(self) -> None:
        self._lemmas = {part: _first_fields(f"index.{part}") for part in _PARTS_OF_SPEECH}
        self._irregular_forms = {
            form
            for part in _PARTS_OF_SPEECH
            for form, *bases in map(str.split, _read(f"{part}.exc"))
            if form not in bases
        }

    def is_base_form(self, word: str) -> bool:
        return (
            any(word in lemmas for lemmas in self._lemmas.values())
            and word not in self._irregular_forms
            and not self._is_regular_inflection(word)
            and not self._is_derived_adverb(word)
        )

    def _is_regular_inflection(self, word: str) -> bool:
        return not word.endswith("ss") and any(
            self._derives_from(word, ending, replacement, part)
            for ending, replacement, part in _REGULAR_ENDINGS
        )

    def _is_derived_adverb(self, word: str) -> bool:
        return word in self._lemmas["adv"] and any(
            self._derives_from(word, ending, replacement, "adj")
            for ending, replacement in _ADVERB_ENDINGS
        )

    def _derives_from(self, word: str, ending: str, replacement: str, part: str) -> bool:
        stem = word.removesuffix(ending) + replacement
        return word.endswith(ending) and len(stem) >= _SHORTEST_STEM and stem in self._lemmas[part]


def _read(name: str) -> list[str]:
    return read_lines(installed_path("wordnet-base", f"wordnet/{name}"))


def _first_fields(name: str) -> set[str]:
    # The licence at the top of each index is indented.
    return {line.split()[0] for line in _read(name) if not line.startswith(" ")}
