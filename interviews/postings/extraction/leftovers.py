"""Find what the tagger takes for a skill and the rules passed over, to offer it as an aside."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from interviews.postings.extraction.naming import Name
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.shape import is_a_fragment, is_clean
from skillmemory.taxonomy.kinds import Kind

_POSSIBLE, _LIKELY = 0.5, 0.7
_MOST_PIECES = 8
_INSIDE = (CONTENT - {Role.TERMS}) | {Role.FILLER, Role.LINK, Role.PREPOSITION, Role.AND, Role.LEAD}


def leftovers(names: Sequence[Name], reading: Reading) -> Iterator[Name]:
    taken = {place for name in names for place in name.places}
    for span in map(reading.trimmed, _spans(reading)):
        if span and taken.isdisjoint(span) and _reads_as_a_skill(span, reading):
            yield Name(span, Phrase(span, reading.scopes[span.start]), Kind.PRACTICE)


def _spans(reading: Reading) -> Iterator[range]:
    start = 0
    for place, piece in enumerate(reading.pieces):
        is_inside = piece.role in _INSIDE and (piece.odds or 0) > _POSSIBLE
        if piece.begins or not is_inside:
            yield range(start, place)
            start = place if is_inside else place + 1
    yield range(start, len(reading.pieces))


def _reads_as_a_skill(span: range, reading: Reading) -> bool:
    content = reading.content(span)
    if not reading.scopes[span.start].importance or len(content) == 1 or len(span) > _MOST_PIECES:
        return False
    is_likely = fmean(piece.odds or 0 for piece in content) > _LIKELY
    return is_likely and _is_whole(span, reading) and is_clean(span, reading)


def _is_whole(span: range, reading: Reading) -> bool:
    """False of "maintain a tidy" in "maintain a tidy, safe site"."""
    last, after = reading.role(span[-1]), reading.role(span.stop)
    goes_on = after in CONTENT or (after is Role.COMMA and last is not Role.GENERIC)
    return not (goes_on or last is Role.VERB or is_a_fragment(span, reading))
