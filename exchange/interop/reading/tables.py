"""Skills and answers in a CSV or TSV file, or in a workbook."""

import io
import re
from collections.abc import Iterator
from itertools import dropwhile, islice
from statistics import fmean

from django.utils.translation import gettext as _

from interviews.documents import signatures
from interviews.documents.errors import Problem
from interviews.documents.grids import GridRow, grid_of, opening_of
from interviews.documents.limits import MAX_ARCHIVE_BYTES
from interviews.documents.lines import has_words
from interviews.documents.sandbox import run_sandboxed
from skillmemory.language.dialects import Dialect, dialects_for
from skillmemory.language.typed import tidy
from skillmemory.language.unzipping import BrokenZip, open_zip, unpacked_size

from .columns import Layout, find_header, layout_of
from .errors import refusal_for
from .records import MAX_ROWS, Contents, Format, Record, check_row_count, row_place

_SEPARATORS = "\t;|,"
_OPENING_ROWS = 50
_OPENING_CHARACTERS = 250_000


def read_delimited(text: str) -> Contents:
    opening = text[:_OPENING_CHARACTERS]
    best = max(dialects_for(text, _SEPARATORS), key=lambda dialect: _fit(opening, dialect))
    grid = _with_content(grid_of(io.StringIO(text, newline=""), best))
    rows = list(islice(grid, MAX_ROWS + _OPENING_ROWS + 1))
    return Contents(Format.TABLE, *_read(rows))


def read_workbook(data: bytes) -> Contents:
    """Every sheet with a header that we know, or else the fullest."""
    sheets = _sheets(data)
    chosen = [name for name, rows in sheets.items() if find_header(rows[:_OPENING_ROWS])]
    chosen = chosen or sorted(sheets, key=lambda name: -len(sheets[name]))[:1]
    contents = Contents(Format.TABLE, [])
    for name in chosen:
        records, notes = _read(sheets[name], f"{name} · " if len(chosen) > 1 else "")
        contents.records.extend(records)
        contents.notes.extend(notes)
    if unread := [name for name, rows in sheets.items() if rows and name not in chosen]:
        contents.notes.append(_("Sheets not read: %(names)s.") % {"names": ", ".join(unread)})
    return contents


def _sheets(data: bytes) -> dict[str, list[GridRow]]:
    if signatures.ZIP.match(data):
        _check_package(data)
    sheets = run_sandboxed("interviews.documents.sheets:read_small", data)
    return {
        tidy(name): list(_with_content(GridRow.checked(*row) for row in rows))
        for name, rows in sheets.items()
    }


def _check_package(data: bytes) -> None:
    try:
        archive = open_zip(data)
    except BrokenZip as error:
        raise refusal_for(Problem.CORRUPT) from error
    if unpacked_size(archive.infolist()) > MAX_ARCHIVE_BYTES:
        raise refusal_for(Problem.TOO_LARGE)
    if not signatures.is_workbook(archive.namelist(), data):
        raise refusal_for(Problem.UNSUPPORTED)


def _with_content(rows: Iterator[GridRow]) -> Iterator[GridRow]:
    for row in rows:
        cells = [cell and tidy(cell.replace("\ufeff", "")) for cell in row.cells]
        if row.problem or any(map(has_words, filter(None, cells))):
            yield GridRow(row.number, cells, row.problem)


def _fit(text: str, dialect: Dialect) -> tuple[float, ...]:
    """Answers hold commas too, but with a space after them, and seldom as early in the row."""
    rows = list(islice(_with_content(opening_of(text, dialect)), _OPENING_ROWS))
    split = [row for row in rows if len(row.cells) > 1]
    if not split:
        return ()
    has_header = find_header(rows) is not None
    stray_quotes = sum(cell.count('"') + cell.count("\\") for row in rows for cell in row.cells)
    first_cell = fmean(len(row.cells[0]) for row in split)
    bare = re.findall(rf"{re.escape(dialect.separator)}[^\s\d]", text)
    is_bare = dialect.separator == "\t" or len(bare) >= len(split)
    return has_header, len(split) * 2 > len(rows), is_bare, -first_cell, -stray_quotes


def _read(rows: list[GridRow], sheet: str = "") -> tuple[list[Record], list[str]]:
    if not rows:
        return [], []
    header = find_header(rows[:_OPENING_ROWS])
    if header:
        rows = [row for row in rows if row.number > header.number]
    check_row_count(len(rows))
    layout = layout_of(header, rows)
    # Files that were pasted together repeat their header.
    rows = [row for row in rows if not header or row.cells != header.cells]
    notes = []
    if not header and layout.places.get("text", layout.width) < layout.places["skill"]:
        # What stands above the table is a title, not an answer without a skill.
        rows = list(dropwhile(lambda row: len(row.filled) == 1, rows))
        notes.append(_("With no header, the answers were taken to come before the skills."))
    if layout.unread:
        notes.append(_("Columns not read: %(names)s.") % {"names": ", ".join(layout.unread[:20])})
    return [_record(row, layout, sheet + row_place(row.number)) for row in rows], notes


def _record(row: GridRow, layout: Layout, place: str) -> Record:
    values = {role: row.cells[at] for role, at in layout.places.items() if at < len(row.cells)}
    problem = row.problem
    if any(row.cells[layout.width :]):
        problem = _("It has too many cells. Put quotes around text that holds the separator.")
    return Record(place, problem=problem, **values)
