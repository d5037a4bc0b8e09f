"""Builders for small posting files, and short ways to read them."""

import csv
import io
import zipfile
from collections.abc import Iterable, Mapping, Sequence

import openpyxl
import pytest

from interviews.postings.files import PostingRow, UnreadablePostings, read_postings

Grid = Iterable[Sequence[object]]

PROSE = (
    "We are looking for an analyst who knows SQL and Excel, enjoys explaining numbers to people, "
    "and can keep a monthly report running with little help from anyone else."
)


def read(data: bytes | str, name: str = "jobs", **columns: str) -> list[PostingRow]:
    return list(read_postings(data.encode() if isinstance(data, str) else data, name, columns))


def summary(data: bytes | str, name: str = "jobs", **columns: str) -> list[tuple[str, str, str]]:
    return [(row.title, row.company, row.text) for row in read(data, name, **columns)]


def refusal(data: bytes | str, name: str = "jobs") -> str:
    with pytest.raises(UnreadablePostings) as raised:
        read(data, name)
    return str(raised.value)


def make_csv(rows: Grid, separator: str = ",") -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def make_xlsx(sheets: Mapping[str, Grid], hidden: Iterable[str] = ()) -> bytes:
    workbook = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def make_zip(members: Mapping[str, bytes | str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()
