"""The phrases in `data/`, whose notation `en.yaml` explains."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from skillmemory.language.folding import fold
from skillmemory.language.word_lists import WordLists

_lists_of = WordLists(Path(__file__).parent / "data").lists_of


@dataclass(frozen=True)
class Phrase:
    group: str
    words: Sequence[str]


@cache
def phrases(name: str, language: str) -> dict[str, list[Phrase]]:
    """The phrases of a list by their first word. A list without groups is its own group."""
    listed = _lists_of(language)[name]
    groups = listed if isinstance(listed, dict) else {name: listed}
    index: dict[str, list[Phrase]] = {}
    for group, entries in groups.items():
        for words in _spelt_out(entries):
            index.setdefault(words[0], []).append(Phrase(group, words))
    return index


def setting(name: str, language: str) -> str:
    return str(_lists_of(language)[name])


def _spelt_out(entries: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for entry in entries:
        yield from product(*(word.split("|") for word in fold(entry).split()))
