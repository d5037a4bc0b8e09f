"""A grid of cells, from CSV or a sheet: find its header, and read the rows below."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile, zip_longest

from django.utils.translation import gettext as _

from interviews.documents.bulk import check_parts
from interviews.documents.grids import LONGEST_HEADER, GridRow

from .asides import with_asides_marked
from .columns import SAMPLE_ROWS, Layout, Record, choose_layout
from .limits import MAX_CELLS
from .rows import PostingRow
from .values import storable
from .vocabulary import meaning_of

_DECORATION = re.compile(r"(?:[-=:+]{3,}|```\w*)?")
_MOST_WORDS_IN_A_HEADER = 7


class Table:
    """Holds its first rows only; the rest stream through `postings`, once."""

    def __init__(self, rows: Iterable[GridRow], source: str) -> None:
        self.source = source
        self._rest = filter(_has_content, map(_tidied, rows))
        opening = list(islice(self._rest, SAMPLE_ROWS))
        self.header_row = _find_header(opening)
        start = self.header_row.number if self.header_row else 0
        self.first_rows = [row for row in opening if row.number > start]
        self.headers = _distinct(self._header_cells())
        self.sample = [self._record(row) for row in self.first_rows if not row.problem]

    def postings(self, chosen: Record) -> Iterator[PostingRow]:
        if not self.first_rows:
            return
        layout = choose_layout(self.headers, self.sample, chosen)
        rows = ((self._posting(row, layout), row.cells) for row in self._body())
        yield from with_asides_marked(rows, width=len(self.headers))

    def _body(self) -> Iterator[GridRow]:
        for count, row in enumerate(chain(self.first_rows, self._rest)):
            check_parts(count * len(self.headers), MAX_CELLS)
            # Exports that were pasted together repeat their header.
            if not self.header_row or row.cells != self.header_row.cells:
                yield row

    def _header_cells(self) -> Sequence[str]:
        if self.header_row:
            return self.header_row.cells
        return [""] * max((len(row.cells) for row in self.first_rows), default=0)

    def _record(self, row: GridRow) -> Record:
        return dict(zip_longest(self.headers, row.cells[: len(self.headers)], fillvalue=""))

    def _posting(self, row: GridRow, layout: Layout) -> PostingRow:
        source = _("%(file)s, row %(number)d") % {"file": self.source, "number": row.number}
        if row.problem:
            return PostingRow(source=source, problem=row.problem)
        if any(row.cells[len(self.headers) :]):
            problem = _(
                "This row has more cells than the header. "
                "Put quotes around text that holds the separator."
            )
            return PostingRow(source=source, problem=problem)
        return layout.read(self._record(row), source)


def roles_named(cells: Iterable[str]) -> set[str]:
    return {meaning.role for cell in cells if (meaning := meaning_of(cell))}


def _tidied(row: GridRow) -> GridRow:
    return GridRow(row.number, [storable(cell) for cell in row.cells], row.problem)


def _has_content(row: GridRow) -> bool:
    return bool(row.problem) or not all(map(_DECORATION.fullmatch, row.cells))


def _find_header(rows: list[GridRow]) -> GridRow | None:
    """Titles and notes may stand above it, and some tables have none."""
    above_the_data = takewhile(lambda row: len(row.filled) < 2 or _could_be_header(row), rows)
    candidates = list(filter(_could_be_header, above_the_data))
    for group in (filter(_names_two_roles, rows), candidates):
        if named := [row for row in group if roles_named(row.cells)]:
            return max(named, key=lambda row: (len(roles_named(row.cells)), len(row.filled)))
    widest = max((len(row.filled) for row in rows), default=0)
    return next((row for row in candidates if len(row.filled) * 2 > widest), None)


def _names_two_roles(row: GridRow) -> bool:
    return len(roles_named(row.cells)) > 1


def _could_be_header(row: GridRow) -> bool:
    return bool(row.filled) and all(
        len(cell) <= LONGEST_HEADER and len(cell.split()) <= _MOST_WORDS_IN_A_HEADER
        for cell in row.filled
    )


def _distinct(cells: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    headers = []
    for number, cell in enumerate(cells, start=1):
        name = " ".join(cell.split()) or _("Column %(number)d") % {"number": number}
        seen[name] += 1
        headers.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return headers
