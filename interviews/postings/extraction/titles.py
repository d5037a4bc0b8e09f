"""What a posting's title asks for: an ICU job wants ICU experience."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from interviews.postings.extraction.findings import Importance, Wanted
from interviews.postings.extraction.trade import Trade
from skillmemory.taxonomy.lexicon import Lexicon, Occupation
from skillmemory.taxonomy.occupations import occupations_in

_WORD = re.compile(r"[\w.&+#]+(?:/[ao]s?\b|\([ao]s?\))?", re.IGNORECASE)


def occupations_wanted(title: str, trade: Trade) -> Iterator[Wanted]:
    """Each is placed in the title."""
    taken = range(0)
    for occupation in trade.titled:
        start, end = _naming(occupation, title, trade.lexicon)
        if start < taken.stop and taken.start < end:
            continue
        taken = range(start, end)
        for concept in map(trade.lexicon.concepts.__getitem__, occupation.main):
            required = Importance.REQUIRED.value
            yield Wanted(title[start:end], start, end, title, required, concept.kind, concept)


def placed(found: Sequence[Wanted], title: str, text: str) -> Iterator[Wanted]:
    """From the title to the text. Words that the text lacks have no place, which is 0 to 0."""
    for wanted in found:
        is_the_job = (other for other in found if other.score > wanted.score and other.score == 1)
        if not wanted.concept and any(
            o.start < wanted.end and wanted.start < o.end for o in is_the_job
        ):
            continue
        start = text.find(title)
        start, end = (0, 0) if start < 0 else (start + wanted.start, start + wanted.end)
        yield replace(wanted, start=start, end=end)


def _naming(occupation: Occupation, title: str, lexicon: Lexicon) -> tuple[int, int]:
    """The fewest words of the title that still name the occupation."""
    spans = [word.span() for word in _WORD.finditer(title)]
    while spans[1:] and occupation in occupations_in(lexicon, title[spans[0][0] : spans[-2][1]]):
        spans.pop()
    while spans[1:] and occupation in occupations_in(lexicon, title[spans[1][0] : spans[-1][1]]):
        spans.pop(0)
    start, end = spans[0][0], spans[-1][1]
    return start, end + (title[end : end + 1] == ")" and "(" in title[start:end])
