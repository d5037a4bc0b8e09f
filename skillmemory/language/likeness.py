"""Say whether two words are alike: they are if the sets that are given for them meet."""

from collections.abc import Hashable

from skillmemory.language.glossary import glossary
from skillmemory.language.word_forms import base_form, is_false_friend, skeleton

SHORTEST_COGNATE = 4


def equivalents(folded: str, language: str) -> set[Hashable]:
    """What a word shares with its own forms, its synonyms and its listed translations."""
    return {(language, base_form(folded, language)), *glossary().senses([folded], language)}


def cognates(folded: str, language: str, shortest: int = SHORTEST_COGNATE) -> set[Hashable]:
    """What it shares with the other language's lookalike. Short words look alike by chance."""
    if len(folded) < shortest or is_false_friend(folded, language):
        return set()
    return {("cognate", skeleton(base_form(folded, language)))}


def roots(folded: str, language: str) -> set[Hashable]:
    """What it shares with its relatives in either language: "migrated" and "migración"."""
    root = skeleton(glossary().root(folded, language))
    return {("root", root)} if len(root) >= SHORTEST_COGNATE else set()
