"""Cut text into sentences."""

import re
from collections.abc import Iterator
from functools import cache

from skillmemory.language.folding import fold, words
from skillmemory.language.word_lists import written

_LONGEST_SENTENCE = 1200
_LONGEST_WORD = 8
_END = re.compile(r"(?<![.!?…])[.!?…]++\s++")
_LINE = re.compile(r"[^\n]+")
_LAST_WORD = re.compile(r"[\w.]+$")


def sentences_of(text: str) -> list[str]:
    """A line break ends one too."""
    spans = (span for line in _LINE.finditer(text) for span in sentence_spans(text, *line.span()))
    return [text[start:end] for start, end in spans if words(text[start:end])]


def sentence_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Those of a part of the text, each with its full stop."""
    stops = [
        stop.end()
        for stop in _END.finditer(text, start, end)
        if not is_abbreviation(text[max(start, stop.start() - _LONGEST_WORD) : stop.start()])
    ]
    for left, right in zip([start, *stops], [*stops, end], strict=True):
        yield from _bounded(text, left, right)


def is_abbreviation(before_the_stop: str) -> bool:
    word = _LAST_WORD.search(before_the_stop)
    return word is not None and fold(word[0]) in _abbreviations()


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Text with no full stop at all is read in parts, which keeps the work linear."""
    while start < end:
        stop, limit = end, start + _LONGEST_SENTENCE
        if end > limit:
            stop = text.rfind(" ", start, limit) + 1 or limit
        if body := text[start:stop].rstrip():
            yield stop - len(text[start:stop].lstrip()), start + len(body)
        start = stop


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(map(fold, written("abbreviations")))
