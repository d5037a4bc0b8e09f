"""The numbered rows of a table. A broken row is reported, and the rest are still read."""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Self

from django.utils.translation import gettext as _

from skillmemory.language.dialects import Dialect

from .bulk import check_row_count
from .errors import Problem, UnreadableDocument

LONGEST_HEADER = 80
MAX_COLUMNS = 5_000
# With the empty ones, of which a spreadsheet may save all that it has.
MAX_GRID_ROWS = 1_100_000

_MOST_LINES_IN_A_ROW = 5_000
_MOST_BROKEN_ROWS = 1_000
_MOST_READ_AGAIN = 200 * 1024 * 1024
_ROWS_TO_DETECT = 2_000


@dataclass(frozen=True, slots=True)
class GridRow:
    number: int
    cells: Sequence[str]
    problem: str = ""

    @classmethod
    def checked(cls, number: int, cells: Sequence[str]) -> Self:
        if any(cells[MAX_COLUMNS:]):
            problem = _("This row has more than %(limit)d cells.") % {"limit": MAX_COLUMNS}
            return cls(number, [], problem)
        return cls(number, cells[:MAX_COLUMNS])

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def opening_of(text: str, dialect: Dialect) -> Iterator[GridRow]:
    """Enough rows to judge a dialect by."""
    return islice(grid_of(io.StringIO(text, newline=""), dialect), _ROWS_TO_DETECT)


class _Lines:
    """Lines that can be put back, so that a quote left open does not swallow the rows after it."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._unread = iter(lines)
        self._put_back: deque[str] = deque()
        self.taken: list[str] = []
        self.characters_put_back = 0

    def for_one_row(self) -> Iterator[str]:
        self.taken = []
        while len(self.taken) < _MOST_LINES_IN_A_ROW and (line := self._next()):
            self.taken.append(line)
            yield line

    def keep_only_the_first(self) -> None:
        self.characters_put_back += sum(map(len, self.taken[1:]))
        self._put_back.extendleft(reversed(self.taken[1:]))

    def _next(self) -> str:
        return self._put_back.popleft() if self._put_back else next(self._unread, "")


def grid_of(text: Iterable[str], dialect: Dialect) -> Iterator[GridRow]:
    lines = _Lines(text)
    broken = 0
    for number in count(1):
        row = _next_row(lines, dialect, number)
        if row is None:
            return
        broken += bool(row.problem)
        if broken > _MOST_BROKEN_ROWS or lines.characters_put_back > _MOST_READ_AGAIN:
            raise UnreadableDocument(Problem.CORRUPT)
        check_row_count(number, MAX_GRID_ROWS)
        yield row


def _next_row(lines: _Lines, dialect: Dialect, number: int) -> GridRow | None:
    try:
        cells = dialect.split(lines.for_one_row())
    except csv.Error:
        if _leaves_a_quote_open(lines.taken, dialect):
            lines.keep_only_the_first()
            return GridRow(number, [], _("A quote opens in this row and is never closed."))
        cells = dialect.split(lines.taken, strict=False)
    return None if cells is None else GridRow.checked(number, cells)


def _leaves_a_quote_open(lines: list[str], dialect: Dialect) -> bool:
    """Otherwise the quotes are only misplaced, as in `"Senior" cook`."""
    opens_another_cell = f'{dialect.separator}"' in dialect.separator + lines[-1]
    is_unpaired = sum(line.count('"') for line in lines) % 2 == 1
    return is_unpaired or (len(lines) > 1 and opens_another_cell)
