"""Follow a posting into and out of a language that the grammars do not cover."""

from functools import cache
from pathlib import Path

from interviews.postings.extraction.roles import Section
from skillmemory.language.vocabulary import LANGUAGES, Phrase, vocabulary
from skillmemory.language.word_lists import WordLists

# One word is not enough, since English has its "soup du jour".
_LEAST_MARKERS = 2
_LISTS = WordLists(Path(__file__).parent / "data" / "foreign.yaml")


class ForeignRun:
    """A short line seldom shows its language, so it takes that of the lines before it."""

    def __init__(self) -> None:
        self._is_inside = False
        self._section: Section | None = None

    def includes(self, spelt: Phrase, section: Section) -> bool:
        foreign = len(_LISTS.terms("markers").intersection(spelt))
        own = len(_own_markers().intersection(spelt))
        if spelt in _LISTS.phrases("headings") or foreign >= own + _LEAST_MARKERS:
            self._is_inside = True
        elif own > foreign or section is not self._section:
            self._is_inside = False
        self._section = section
        return self._is_inside


@cache
def _own_markers() -> frozenset[str]:
    own = frozenset(word for code in LANGUAGES for word in vocabulary(code).markers)
    return own - _LISTS.terms("shared")
