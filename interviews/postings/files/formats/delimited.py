"""CSV and TSV, with any of the usual separators."""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from statistics import fmean

from django.utils.translation import gettext as _

from interviews.documents.errors import Problem
from skillmemory.language.decoding import open_text

from ..errors import refusal_for
from ..limits import MAX_BYTES, MAX_CELLS, MAX_GRID_ROWS, MAX_ROWS, check_parts, check_row_count
from ..rows import PostingRow, Upload
from ..tables import GridRow, Table, roles_named

_SEPARATORS = ",;\t|"
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_PROSE_SUFFIXES = (".txt", ".md", ".markdown")
_MOST_LINES_IN_A_ROW = 5_000
_MOST_BROKEN_ROWS = 1_000
_ROWS_TO_DETECT = 2_000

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


def detect(opening: str, suffix: str) -> Dialect | None:
    """The dialect of a table, or None for prose. The name only settles doubtful cases."""
    escapes = (False, True) if '\\"' in opening else (False,)
    dialects = [Dialect(separator, escape) for escape in escapes for separator in _SEPARATORS]
    tables = {d: Table(opening_of(opening, d), "") for d in dialects}
    best = max(dialects, key=lambda dialect: _fit(tables[dialect]))
    return best if suffix in _TABLE_SUFFIXES or _is_convincing(tables[best], suffix) else None


def opening_of(text: str, dialect: Dialect) -> Iterator[GridRow]:
    """Enough rows to judge a dialect by."""
    return islice(grid_of(io.StringIO(text, newline=""), dialect), _ROWS_TO_DETECT)


def read(upload: Upload, dialect: Dialect) -> Iterator[PostingRow]:
    check_parts(upload.data.count(dialect.separator.encode()), MAX_CELLS)
    if max(map(upload.data.count, b"\r\n")) > MAX_ROWS:
        filled = (row for row in grid_of(open_text(upload.data), dialect) if row.filled)
        check_row_count(sum(1 for _row in islice(filled, 1, MAX_ROWS + 2)))
    return Table(grid_of(open_text(upload.data), dialect), upload.name).postings(upload.columns)


def _fit(table: Table) -> tuple[float, ...]:
    """With the wrong separator, "Requirements:" inside a quoted cell looks like a header."""
    roles = len(roles_named(table.headers))
    is_headed = roles > 1 or _is_grid(table) or _starts_the_file(table)
    return roles * is_headed, _is_grid(table), _regularity(table), len(table.headers)


def _starts_the_file(table: Table) -> bool:
    return not table.header_row or table.header_row.number == 1


def _regularity(table: Table) -> float:
    return fmean([len(row.cells) == len(table.headers) for row in table.first_rows] or [1])


def _is_grid(table: Table) -> bool:
    return len(table.headers) > 1 and _regularity(table) >= 0.5


def _is_convincing(table: Table, suffix: str) -> bool:
    """Prose has commas too, and a posting may end with a small table of its own."""
    roles = roles_named(table.headers)
    if not _is_grid(table) or not (_starts_the_file(table) or "text" in roles):
        return False
    if len(roles) > 1:
        return True
    if _regularity(table) < 1 or not table.first_rows:
        return False
    if suffix in _PROSE_SUFFIXES:
        return "text" in roles and len(table.first_rows) > 1
    return bool(roles) or (len(table.headers) > 2 and len(table.first_rows) > 1)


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
        if broken > _MOST_BROKEN_ROWS or lines.characters_put_back > 2 * MAX_BYTES:
            raise refusal_for(Problem.CORRUPT)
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
