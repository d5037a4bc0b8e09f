"""Follow a posting into and out of a language that the grammars do not cover."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from interviews.postings.extraction.roles import Section
from skillmemory.language.folding import fold, words
from skillmemory.language.vocabulary import LANGUAGES, Phrase, read_yaml, vocabulary

# One word is not enough, since English has its "soup du jour".
_LEAST_MARKERS = 2


class _Signs(NamedTuple):
    headings: frozenset[Phrase]
    foreign: frozenset[str]
    own: frozenset[str]


class ForeignRun:
    """A short line seldom shows its language, so it takes that of the lines before it."""

    def __init__(self) -> None:
        self._is_inside = False
        self._section: Section | None = None

    def includes(self, spelt: Phrase, section: Section) -> bool:
        signs = _signs()
        foreign, own = (len(each.intersection(spelt)) for each in (signs.foreign, signs.own))
        if spelt in signs.headings or foreign >= own + _LEAST_MARKERS:
            self._is_inside = True
        elif own > foreign or section is not self._section:
            self._is_inside = False
        self._section = section
        return self._is_inside


@cache
def _signs() -> _Signs:
    data = read_yaml(Path(__file__).parent / "data" / "foreign.yaml")
    own = frozenset(word for code in LANGUAGES for word in vocabulary(code).markers)
    return _Signs(
        headings=frozenset(map(words, data["headings"])),
        foreign=frozenset(map(fold, data["markers"])),
        own=own.difference(data["shared"]),
    )
