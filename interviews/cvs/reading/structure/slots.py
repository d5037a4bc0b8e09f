"""A CV repeats one layout, so the roles that its words explain show how to read the rest."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from interviews.documents.lines import Line, has_words

from ..dates import SEPARATORS, is_duration, without_period
from ..phrases import is_place, is_title, split_outside_brackets
from .fragments import segments, split_place, split_town, without_full_stop
from .headers import Header

_Slots = tuple[int, int] | None

_STRONG_BREAK = re.compile(r"[\t|•·]")


@dataclass(frozen=True, slots=True)
class _Reading:
    """`shape` counts each line's pieces; `slots` are the places of the title and the employer."""

    header: Header
    pieces: list[str]
    shape: tuple[int, ...]
    slots: _Slots

    @property
    def is_explained(self) -> bool:
        return self.header.is_complete and is_title(self.header.position)


def in_usual_slots(blocks: list[list[Line]], headers: list[Header]) -> list[Header]:
    """Finely cut first. The coarser cut then mends a title that has a dash of its own."""
    for cut in (segments, _cells):
        readings = [_reading(*pair, cut) for pair in zip(blocks, headers, strict=True)]
        votes: dict[tuple[int, ...], Counter[_Slots]] = defaultdict(Counter)
        for reading in readings:
            if reading.is_explained:
                votes[reading.shape][reading.slots] += 1
        headers = [_corrected(reading, votes[reading.shape]) for reading in readings]
    return headers


def _cells(text: str) -> list[str]:
    cells = split_outside_brackets(_STRONG_BREAK, without_period(text))
    named = (cell.strip(SEPARATORS) for cell in cells if has_words(cell) and not is_duration(cell))
    return list(map(without_full_stop, named))


def _reading(lines: list[Line], header: Header, cut: Callable[[str], list[str]]) -> _Reading:
    rows = [cut(line.text) for line in lines]
    pieces = [piece for row in rows for piece in row]
    names = [_name_and_rest(piece)[0] for piece in pieces]
    slots = None
    if header.position in pieces and header.employer in names:
        slots = pieces.index(header.position), names.index(header.employer)
    return _Reading(header, pieces, tuple(map(len, rows)), slots)


def _corrected(reading: _Reading, votes: Counter[_Slots]) -> Header:
    usual = max(filter(None, votes), key=votes.__getitem__, default=None)
    count = votes[usual]
    if not usual or usual[0] == usual[1] or (reading.slots and count <= votes[reading.slots]):
        return reading.header
    if is_place(reading.pieces[usual[1]]) or count < votes[None]:
        return reading.header
    employer, place = _name_and_rest(reading.pieces[usual[1]])
    rest = [piece for index, piece in enumerate(reading.pieces) if index not in usual]
    if not place and len(rest) == 1:
        place = rest.pop()
    position = reading.pieces[usual[0]]
    return Header(position, employer, place, tuple(rest))


def _name_and_rest(piece: str) -> tuple[str, str]:
    first, *others = segments(piece) or [piece]
    name, place = split_place(first)
    name, town = split_town(name)
    return name, ", ".join(filter(None, (town, place, *others)))
