import os
import sys
import time
from collections.abc import Callable

import pytest

from interviews.cvs.reading import (
    MAX_BYTES,
    MAX_CHARACTERS,
    MAX_PAGES,
    MAX_UNPACKED_BYTES,
    UnreadableCV,
    read_file,
)
from interviews.cvs.reading.formats.isolation import read_isolated
from interviews.documents.limits import MAX_MEMORY_BYTES

from .documents import (
    Text,
    make_docx,
    make_laid_out_pdf,
    make_pdf,
    make_picture,
    make_scanned_pdf,
    make_zip,
)

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
REFUSED: dict[str, tuple[str, Callable[[], bytes]]] = {
    "locked PDF": ("password", lambda: make_pdf(["Ana Ruiz"], password="secret")),
    "locked DOCX": ("password", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")),
    "cut PDF": ("corrupt", lambda: make_pdf(["Ana Ruiz"])[:200]),
    "cut DOCX": ("corrupt", lambda: make_docx(["Ana Ruiz"])[:2000]),
    "cut JSON": ("corrupt", lambda: b'{"basics": {"name": "Ana'),
    "DOC": ("old_format", lambda: OLD_OFFICE + bytes(500)),
    "picture": ("unsupported", make_picture),
    "ODT": ("unsupported", lambda: make_zip({"content.xml": b"<office/>"})),
    "RTF": ("unsupported", lambda: rb"{\rtf1 Ana Ruiz}"),
    "other JSON": ("unsupported", lambda: b'{"dependencies": {}}'),
    "binary": ("unsupported", lambda: bytes(range(256))),
    "no bytes": ("empty", lambda: b""),
    "only spaces": ("empty", lambda: b" \r\n\t"),
    "blank DOCX": ("empty", lambda: make_docx([])),
    "bytes": ("too_large", lambda: b"a" * (MAX_BYTES + 1)),
    "characters": ("too_large", lambda: b"a" * (MAX_CHARACTERS + 1)),
    "pages": ("too_large", lambda: make_laid_out_pdf(*[[Text(9, 9, "Ana")]] * (MAX_PAGES + 1))),
    "unpacked export": (
        "too_large",
        lambda: make_zip({"Skills.csv": bytes(MAX_UNPACKED_BYTES + 1)}),
    ),
    "cut export": ("corrupt", lambda: make_zip({"Skills.csv": b"Name\nSQL"})[:60]),
    "other tables": ("unsupported", lambda: make_zip({"Connections.csv": b"Name\nEva"})),
    "empty export": ("empty", lambda: make_zip({"Skills.csv": b"Name\n"})),
    "deep JSON": ("corrupt", lambda: b'{"basics": ' + b"[" * 5000 + b"]" * 5000 + b"}"),
    "unpacked": (
        "too_large",
        lambda: make_zip({"word/document.xml": bytes(MAX_UNPACKED_BYTES + 1)}),
    ),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_the_way_forward(kind: str) -> None:
    code, make = REFUSED[kind]

    with pytest.raises(UnreadableCV) as refusal:
        read_file(make(), "cv")

    assert refusal.value.code == code
    assert "paste the text" in str(refusal.value.message).lower()


def test_a_picture_of_a_cv_has_no_text() -> None:
    with pytest.raises(UnreadableCV) as refusal:
        read_file(make_scanned_pdf(), "cv.pdf")

    assert refusal.value.code == "no_text"
    assert str(refusal.value.message).startswith("No text found")


def test_content_decides_the_format_whatever_the_name() -> None:
    assert read_file(make_pdf(["Ana Ruiz"]), "cv.docx").text == "Ana Ruiz"
    assert read_file(b"Ana Ruiz", "cv.pdf").text == "Ana Ruiz"


def hang(data: bytes) -> None:
    time.sleep(60)


def crash(data: bytes) -> None:
    os.abort()


def starve(data: bytes) -> None:
    os.write(2, b"memory allocation of 4096 bytes failed\n")
    os.abort()


def hoard(data: bytes) -> bytes:
    return bytes(MAX_MEMORY_BYTES)


@pytest.mark.parametrize(
    ("parser", "seconds", "code"),
    [
        ("hang", 0.5, "too_slow"),
        ("crash", 30, "corrupt"),
        ("starve", 30, "too_large"),
        pytest.param(
            "hoard",
            30,
            "too_large",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory."),
        ),
    ],
)
def test_a_failing_parser_takes_nothing_down(parser: str, seconds: float, code: str) -> None:
    with pytest.raises(UnreadableCV) as refusal:
        read_isolated(f"{__name__}:{parser}", b"", seconds)

    assert refusal.value.code == code
