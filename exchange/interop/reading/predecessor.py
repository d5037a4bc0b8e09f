"""The SQLite file of the single-user version."""

from interviews.documents.sandbox import run_sandboxed

from .records import Contents, Format, Record, row_place

_RENAMED = {"skill_name": "skill", "answer_text": "text"}


def read(data: bytes) -> Contents:
    columns, *rows = run_sandboxed("exchange.interop.sqlite_file:read", data)
    names = [_RENAMED.get(column, column) for column in columns]
    records = [
        Record(row_place(number), **dict(zip(names, row, strict=True)))
        for number, row in enumerate(rows, start=1)
    ]
    return Contents(Format.PREDECESSOR, records)
