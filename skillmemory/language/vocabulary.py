"""The word lists of each language, read from `data/` and folded."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from skillmemory.language.folding import fold, words

LANGUAGES = ("en", "es")

Phrase = tuple[str, ...]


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


def read_yaml(path: Path) -> Any:
    """Every scalar comes back as text, so that the words "no" and "on" stay words."""
    return yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)


@cache
def vocabulary(language: str) -> Vocabulary:
    data = read_yaml(Path(__file__).parent / "data" / f"{language}.yaml")

    def folded(name: str) -> frozenset[str]:
        return frozenset(map(fold, data.get(name, ())))

    def phrases(name: str) -> frozenset[Phrase]:
        return frozenset(map(words, data[name]))

    def levels(name: str) -> dict[Phrase, str]:
        return {words(text): level for level, texts in data[name].items() for text in texts}

    return Vocabulary(
        stop_words=frozenset(data["stop_words"]),
        markers=folded("markers"),
        wrappers_before=phrases("wrappers_before"),
        wrappers_after=phrases("wrappers_after"),
        levels=levels("levels"),
        language_wrappers=phrases("language_wrappers"),
        language_levels=levels("language_levels"),
        numbers=folded("numbers"),
        doubtful_wrappers=folded("doubtful_wrappers"),
        fixed_phrases=phrases("fixed_phrases"),
        links=data["links"],
        directed_activities=folded("directed_activities"),
        prefixes=folded("prefixes"),
        class_words=folded("class_words"),
        light_with_activities=folded("light_with_activities"),
        light_with_things=folded("light_with_things"),
        fixed_forms=folded("fixed_forms"),
        leading_verbs=folded("leading_verbs"),
        quality_endings=tuple(data["quality_endings"]),
        activity_endings=tuple(data["activity_endings"]),
        agent_endings=tuple(data["agent_endings"]),
        irregular_verbs={fold(form): fold(verb) for form, verb in data["irregular_verbs"].items()},
    )


@cache
def stop_words() -> frozenset[str]:
    """Those of every language, since postings mix them freely."""
    return frozenset(word for language in LANGUAGES for word in vocabulary(language).stop_words)


def detect_language(text: str) -> str:
    """The released name of `tongues.language_of`."""
    from skillmemory.language.tongues import language_of

    return language_of(text)
