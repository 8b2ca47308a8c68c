"""Checks the genders and parts of speech of the French meanings against Hunspell."""

from collections import defaultdict

from .folding import WORD_LENGTHS
from .hunspell import Entry
from .sources import SourceError, read_table

_MASCULINE = "nom masculin"
_FEMININE = "nom féminin"
# Hunspell has one tag for a noun of either gender, and for two nouns that are spelt alike.
_GENDERS = {"is:mas": {_MASCULINE}, "is:fem": {_FEMININE}, "is:epi": {_MASCULINE, _FEMININE, "nom"}}
# It files greetings, pronouns and numbers in ways of its own.
_CHECKED = frozenset({_MASCULINE, _FEMININE, "nom", "adjectif", "verbe", "adverbe"})


def check_kinds(entries: list[Entry]) -> None:
    kinds: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for form in entry.forms:
            kinds[form] |= _kinds_of(entry, form)
    wrong = [
        f"{word} ({kind})"
        for length in WORD_LENGTHS
        for word, kind, _ in read_table("fr", f"meanings-{length}.tsv")
        if kind in _CHECKED and kind not in kinds[word]
    ]
    if wrong:
        raise SourceError(f"Hunspell disagrees with the meanings of {', '.join(wrong)}")


def _kinds_of(entry: Entry, form: str) -> set[str]:
    is_headword = form == entry.headword
    kinds = {kind for kind in ("adjectif", "adverbe") if f"po:{kind[:3]}" in entry.tags}
    if "po:adj" in entry.tags and "po:nom" not in entry.tags:
        # It leaves out many nouns that were made from adjectives, such as "un portable".
        kinds.add(_MASCULINE)
    if entry.is_verb:
        kinds.add("verbe" if is_headword else "adjectif")
    if "po:nom" in entry.tags:
        stated = {kind for tag in entry.tags for kind in _GENDERS.get(tag, ())}
        # An entry with no gender has both, and its headword is the masculine.
        kinds |= stated or {_MASCULINE if is_headword else _FEMININE}
    return kinds
