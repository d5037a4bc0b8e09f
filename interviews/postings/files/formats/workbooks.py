"""Spreadsheets: XLSX, and also XLS and ODS."""

from collections.abc import Collection, Iterator, Mapping

from django.utils.translation import gettext as _

from interviews.documents import signatures
from interviews.documents.sandbox import run_sandboxed

from ..columns import named_layout, prose_columns
from ..errors import AmbiguousColumns
from ..limits import MAX_WORKBOOK_SECONDS, check_row_count
from ..rows import PostingRow, Upload
from ..tables import GridRow, Table
from ..values import storable

_OLD_WORKBOOK = "Workbook\0".encode("utf-16-le")
_OLD_WORD = "WordDocument".encode("utf-16-le")
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.spreadsheet"


def is_old_workbook(data: bytes) -> bool:
    is_office = bool(signatures.OLD_OFFICE.match(data))
    return is_office and _OLD_WORKBOOK in data and _OLD_WORD not in data


def is_workbook(members: Collection[str], data: bytes) -> bool:
    return "xl/workbook.xml" in members or ("mimetype" in members and _OPEN_DOCUMENT in data[:200])


def read(upload: Upload) -> Iterator[PostingRow]:
    tables = _with_postings(_tables(upload), upload.columns)
    for table in tables:
        try:
            yield from table.postings(upload.columns)
        except AmbiguousColumns as refusal:
            if len(tables) == 1:
                raise
            yield PostingRow(source=table.source, problem=str(refusal))


def _tables(upload: Upload) -> list[Table]:
    sheets = run_sandboxed("interviews.documents.sheets:read", upload.data, MAX_WORKBOOK_SECONDS)
    check_row_count(sum(len(rows[1:]) for rows in sheets.values()))
    return [
        Table(
            (GridRow.checked(number, cells) for number, cells in rows),
            _("%(file)s, sheet “%(sheet)s”") % {"file": upload.name, "sheet": storable(name)},
        )
        for name, rows in sheets.items()
    ]


def _with_postings(tables: list[Table], chosen: Mapping[str, str]) -> list[Table]:
    """Leaves out covers, notes and totals. If no sheet stands out, the fullest is tried."""
    return [table for table in tables if _holds_postings(table, chosen)] or sorted(
        tables, key=lambda table: sum(len(row.filled) for row in table.first_rows)
    )[-1:]


def _holds_postings(table: Table, chosen: Mapping[str, str]) -> bool:
    if chosen.get("text") in table.headers:
        return True
    named = named_layout(table.headers)
    has_prose = bool(prose_columns(table.headers, table.sample))
    if named.title:
        return bool(named.text or named.sections or named.company or named.url or has_prose)
    return has_prose and bool(named.company or named.url or named.text == tuple(table.headers))
