"""Spreadsheets: XLSX, and also XLS and ODS."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from interviews.documents.grids import GridRow
from interviews.documents.sandbox import run_sandboxed
from interviews.documents.signatures import is_old_workbook, is_workbook

from ..errors import AmbiguousColumns
from ..limits import MAX_WORKBOOK_SECONDS, check_row_count
from ..rows import PostingRow, Upload
from ..sheets import with_postings
from ..tables import Table
from ..values import storable

__all__ = ["is_old_workbook", "is_workbook", "read"]


def read(upload: Upload) -> Iterator[PostingRow]:
    sheets = _tables(upload)
    tables = with_postings(sheets, upload.columns)
    for table in sheets.values():
        if table not in tables:
            if table.header_row or table.first_rows:
                note = _(
                    "This sheet does not seem to hold postings. If it does, upload it on its own."
                )
                yield PostingRow(source=table.source, problem=note, is_left_out=True)
            continue
        try:
            yield from table.postings(upload.columns)
        except AmbiguousColumns as refusal:
            if len(tables) == 1:
                raise
            yield PostingRow(source=table.source, problem=str(refusal))


def _tables(upload: Upload) -> dict[str, Table]:
    sheets = run_sandboxed("interviews.documents.sheets:read", upload.data, MAX_WORKBOOK_SECONDS)
    check_row_count(sum(len(rows[1:]) for rows in sheets.values()))
    return {
        name: Table(
            (GridRow.checked(number, cells) for number, cells in rows),
            _("%(file)s, sheet “%(sheet)s”") % {"file": upload.name, "sheet": storable(name)},
        )
        for name, rows in sheets.items()
    }
