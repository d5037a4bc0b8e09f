"""CSV and TSV, with any of the usual separators."""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from django.utils.translation import gettext as _

from interviews.documents.decoding import open_text
from interviews.documents.errors import Problem

from ..errors import refusal_for
from ..limits import MAX_BYTES, MAX_ROWS, check_row_count
from ..rows import PostingRow, Upload
from ..tables import GridRow, Table, roles_named

_SEPARATORS = ",;\t|"
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_PROSE_SUFFIXES = (".txt", ".md", ".markdown")
_MOST_LINES_IN_A_ROW = 5_000
_MOST_BROKEN_ROWS = 1_000

# The default, 128 KB, is shorter than some scraped pages. It can only be set for the process.
csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True, slots=True)
class Dialect:
    separator: str
    escapes_quotes: bool

    def split(self, lines: Iterable[str], strict: bool = True) -> list[str] | None:
        """The cells of the next row, or None at the end."""
        if self.escapes_quotes:
            lines = (line.replace('\\"', '""') for line in lines)
        rows = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=strict)
        return next(rows, None)


@dataclass(frozen=True, slots=True, order=True)
class _Fit:
    """How much a dialect makes a text look like a table."""

    roles: int
    is_grid: bool
    regularity: float
    width: int
    height: int


def detect(opening: str, suffix: str) -> Dialect | None:
    """The dialect of a table, or None for prose. The name only settles doubtful cases."""
    escapes = (False, True) if '\\"' in opening else (False,)
    dialects = [Dialect(separator, escape) for escape in escapes for separator in _SEPARATORS]
    fit, dialect = max(((_fit(opening, d), d) for d in dialects), key=lambda pair: pair[0])
    is_named_table = fit.is_grid and fit.roles > 1
    is_even_table = fit.is_grid and fit.regularity == 1 and fit.height > 1
    if suffix in _TABLE_SUFFIXES or is_named_table:
        return dialect
    return dialect if is_even_table and (fit.roles or suffix not in _PROSE_SUFFIXES) else None


def read(upload: Upload, dialect: Dialect) -> Iterator[PostingRow]:
    if max(map(upload.data.count, b"\r\n")) > MAX_ROWS:
        filled = (row for row in _grid(open_text(upload.data), dialect) if row.filled)
        check_row_count(sum(1 for _row in islice(filled, 1, MAX_ROWS + 2)))
    return Table(_grid(open_text(upload.data), dialect), upload.name).postings(upload.columns)


def _fit(opening: str, dialect: Dialect) -> _Fit:
    table = Table(_grid(io.StringIO(opening, newline=""), dialect), "")
    width, rows = len(table.headers), table.first_rows
    regularity = sum(len(row.cells) == width for row in rows) / len(rows) if rows else 1
    is_grid = width > 1 and regularity >= 0.5
    return _Fit(len(roles_named(table.headers)), is_grid, regularity, width, len(rows))


class _Lines:
    """Lines that can be put back, so that a quote left open does not swallow the rows after it."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._unread = iter(lines)
        self._put_back: deque[str] = deque()
        self.taken: list[str] = []

    def for_one_row(self) -> Iterator[str]:
        self.taken = []
        while len(self.taken) < _MOST_LINES_IN_A_ROW and (line := self._next()):
            self.taken.append(line)
            yield line

    def keep_only_the_first(self) -> None:
        self._put_back.extendleft(reversed(self.taken[1:]))

    def _next(self) -> str:
        return self._put_back.popleft() if self._put_back else next(self._unread, "")


def _grid(text: Iterable[str], dialect: Dialect) -> Iterator[GridRow]:
    lines = _Lines(text)
    broken = 0
    for number in count(1):
        row = _next_row(lines, dialect, number)
        if row is None:
            return
        broken += bool(row.problem)
        if broken > _MOST_BROKEN_ROWS:
            raise refusal_for(Problem.CORRUPT)
        yield row


def _next_row(lines: _Lines, dialect: Dialect, number: int) -> GridRow | None:
    try:
        cells = dialect.split(lines.for_one_row())
    except csv.Error:
        if sum(line.count('"') for line in lines.taken) % 2 == 0:
            cells = dialect.split(lines.taken, strict=False)
        else:
            lines.keep_only_the_first()
            return GridRow(number, [], _("A quote opens in this row and is never closed."))
    return None if cells is None else GridRow(number, cells)
