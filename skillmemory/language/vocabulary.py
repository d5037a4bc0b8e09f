"""The word lists of each language, read from `data/` and folded."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from skillmemory.language.word_lists import LANGUAGES as LANGUAGES
from skillmemory.language.word_lists import Phrase as Phrase
from skillmemory.language.word_lists import WordLists
from skillmemory.language.word_lists import read_yaml as read_yaml


class Link(StrEnum):
    """The ways of joining two words that matter when terms are compared."""

    AND = "and"
    OF = "of"
    WITH = "with"
    TO = "to"


@dataclass(frozen=True)
class Vocabulary:
    stop_words: frozenset[str]
    markers: frozenset[str]
    wrappers_before: frozenset[Phrase]
    wrappers_after: frozenset[Phrase]
    levels: Mapping[Phrase, str]
    language_wrappers: frozenset[Phrase]
    language_levels: Mapping[Phrase, str]
    numbers: frozenset[str]
    doubtful_wrappers: frozenset[str]
    fixed_phrases: frozenset[Phrase]
    links: Mapping[str, str]
    directed_activities: frozenset[str]
    prefixes: frozenset[str]
    class_words: frozenset[str]
    light_with_activities: frozenset[str]
    light_with_things: frozenset[str]
    fixed_forms: frozenset[str]
    leading_verbs: frozenset[str]
    quality_endings: tuple[str, ...]
    activity_endings: tuple[str, ...]
    agent_endings: tuple[str, ...]
    irregular_verbs: Mapping[str, str]
    proper_adjectives: frozenset[str]


@cache
def vocabulary(language: str) -> Vocabulary:
    return WordLists(Path(__file__).parent / "data").fill(Vocabulary, language)


@cache
def stop_words() -> frozenset[str]:
    """Those of every language, since postings mix them freely."""
    return frozenset(word for language in LANGUAGES for word in vocabulary(language).stop_words)


def detect_language(text: str) -> str:
    """The released name of `tongues.language_of`."""
    from skillmemory.language.tongues import language_of

    return language_of(text)
