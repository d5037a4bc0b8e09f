"""CSV and TSV, with any of the usual separators."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from interviews.documents.bulk import check_parts
from interviews.documents.grids import grid_of, opening_of
from skillmemory.language.decoding import open_text
from skillmemory.language.dialects import Dialect, dialects_for

from ..limits import MAX_CELLS, MAX_ROWS, check_row_count
from ..rows import PostingRow, Upload
from ..tables import Table, roles_named

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_PROSE_SUFFIXES = (".txt", ".md", ".markdown")


def detect(opening: str, suffix: str) -> Dialect | None:
    """The dialect of a table, or None for prose. The name only settles doubtful cases."""
    tables = {d: Table(opening_of(opening, d), "") for d in dialects_for(opening)}
    best = max(tables, key=lambda dialect: _fit(tables[dialect]))
    return best if suffix in _TABLE_SUFFIXES or _is_convincing(tables[best], suffix) else None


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
