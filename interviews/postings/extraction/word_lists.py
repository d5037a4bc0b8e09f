"""Read `data/`, where "(a|b) c" stands for both phrases."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from skillmemory.language.folding import words
from skillmemory.language.vocabulary import Phrase, read_yaml

_CHOICE = re.compile(r"\(([^()]*)\)")


@cache
def lists_of(language: str) -> Any:
    return read_yaml(Path(__file__).parent / "data" / f"{language}.yaml")


def phrases_in(patterns: Iterable[str]) -> Iterator[Phrase]:
    return (words(text) for pattern in patterns for text in _spell_out(pattern))


def _spell_out(pattern: str) -> Iterator[str]:
    if choice := _CHOICE.search(pattern):
        for option in choice[1].split("|"):
            yield from _spell_out(pattern[: choice.start()] + option + pattern[choice.end() :])
    else:
        yield pattern
