"""The phrases in `data/`, whose notation `en.yaml` explains."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skillmemory.language.folding import fold
from skillmemory.language.word_lists import WordLists, spelt_out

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
        for words in (fold(text).split() for text in spelt_out(entries)):
            index.setdefault(words[0], []).append(Phrase(group, words))
    return index


def setting(name: str, language: str) -> str:
    return str(_lists_of(language)[name])
