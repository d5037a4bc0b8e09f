"""The word lists in `data/`, folded and merged across languages because one CV often mixes them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from skillmemory.language.folding import words
from skillmemory.language.vocabulary import LANGUAGES, Phrase, read_yaml


@cache
def phrases(name: str) -> frozenset[Phrase]:
    return frozenset(words(text) for listed in entries(name) for text in listed)


@cache
def terms(name: str) -> frozenset[str]:
    """A list of single words."""
    return frozenset(word for phrase in phrases(name) for word in phrase)


@cache
def meanings(name: str) -> Mapping[Phrase, tuple[str, ...]]:
    """For a list that is divided into groups, the groups of each phrase."""
    found: dict[Phrase, tuple[str, ...]] = defaultdict(tuple)
    for groups in entries(name):
        for group, listed in groups.items():
            for text in listed:
                found[words(text)] += (group,)
    return dict(found)


def entries(name: str) -> list[Any]:
    return [data[name] for language in LANGUAGES if name in (data := lists_of(language))]


@cache
def lists_of(language: str) -> dict[str, Any]:
    files = sorted((Path(__file__).parent / "data" / language).glob("*.yaml"))
    return {name: listed for path in files for name, listed in read_yaml(path).items()}
