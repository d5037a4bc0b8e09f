import struct
from collections.abc import Callable

import pytest

from interviews.postings.files import (
    MAX_BYTES,
    MAX_MEMBERS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    UnreadablePostings,
    read_postings,
)
from tests.interviews.cvs.reading.documents import make_pdf, make_picture

from .samples import make_zip


def zip_that_claims(size: int) -> bytes:
    data = bytearray(make_zip({"job.txt": "Wok"}))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, size)
    return bytes(data)


REFUSED: dict[str, tuple[str, Callable[[], bytes]]] = {
    "nothing": ("no postings", lambda: b""),
    "only a header": ("no postings", lambda: b"title,description\n"),
    "empty board": ("no postings", lambda: b'{"jobs": []}'),
    "picture": ("kind of file", make_picture),
    "binary": ("kind of file", lambda: bytes(range(256))),
    "DOC": ("old Word", lambda: b"\xd0\xcf\x11\xe0" + bytes(500)),
    "locked PDF": ("password", lambda: make_pdf(["Wok"], password="secret")),
    "cut ZIP": ("damaged", lambda: make_zip({"job.txt": "Wok"})[:40]),
    "broken XLSX": ("damaged", lambda: make_zip({"xl/workbook.xml": "<"})),
    "endless nesting": ("damaged", lambda: b'{"a":' * 100_000),
    "bytes": ("100 MB", lambda: bytes(MAX_BYTES + 1)),
    "CSV rows": ("rows", lambda: b"title,description\n" + b"a,b\n" * (MAX_ROWS + 1)),
    "JSON lines": ("rows", lambda: b'{"description": "a"}\n' * (MAX_ROWS + 1)),
    "members": ("files", lambda: make_zip({f"{n}.txt": "a" for n in range(MAX_MEMBERS + 1)})),
    "unpacked": ("unpacks", lambda: zip_that_claims(MAX_UNPACKED_BYTES + 1)),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_before_any_row(kind: str) -> None:
    cause, make = REFUSED[kind]

    with pytest.raises(UnreadablePostings, match=cause):
        next(read_postings(make(), "jobs"))
