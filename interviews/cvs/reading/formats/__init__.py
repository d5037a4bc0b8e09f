"""Tell a file's format by its content, and choose its reader."""

import codecs
import re
from collections.abc import Callable
from functools import partial

import charset_normalizer

from ..errors import Problem, UnreadableCV
from ..lines import Line
from .isolation import read_isolated

Reader = Callable[[bytes], list[Line]]

# Named, not imported: their parsers are only ever loaded in a child process.
_READERS = {
    re.compile(rb"PK\x03\x04"): f"{__name__}.word:read",
    re.compile(rb"%PDF-|.{0,1024}%PDF-\d\.\d\s*[%\d]", re.DOTALL): f"{__name__}.pdf:read",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_OFFICE = "EncryptedPackage".encode("utf-16-le")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF|\0...ftyp", re.DOTALL)
_MARKUP = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype|<html|%!PS)", re.IGNORECASE)
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WESTERN_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_SAMPLE_BYTES = 20_000


def reader_for(data: bytes) -> Reader | None:
    """The reader of a binary format, or None for what may be text."""
    for signature, reader in _READERS.items():
        if signature.match(data):
            return partial(read_isolated, reader)
    if data.startswith(_OLD_OFFICE):
        raise UnreadableCV(Problem.PASSWORD if _ENCRYPTED_OFFICE in data else Problem.OLD_FORMAT)
    if _PICTURE.match(data):
        raise UnreadableCV(Problem.UNSUPPORTED)
    return None


def decode(data: bytes, filename: str) -> str:
    text = data.decode(_encoding(data), errors="replace")
    if _MARKUP.match(text):
        raise UnreadableCV(Problem.UNSUPPORTED)
    sample = text[:_SAMPLE_BYTES]
    if len(_CONTROL.findall(sample)) > len(sample) / 50:
        promised = filename.lower().endswith((".pdf", ".docx"))
        raise UnreadableCV(Problem.CORRUPT if promised else Problem.UNSUPPORTED)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    if sample.count(0) > len(sample) / 3:
        return "utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be"
    as_utf8 = sample.decode(errors="replace")
    if as_utf8.count("\ufffd") * 2 <= sum(not character.isascii() for character in as_utf8):
        return "utf-8"
    return _legacy_encoding(sample)


def _legacy_encoding(sample: bytes) -> str:
    """Statistical detection confuses the Western code pages, so Spanish letters decide first."""
    if sum(byte > 127 for byte in sample) > len(sample) / 4:
        guess = charset_normalizer.from_bytes(sample).best()
        if guess:
            return guess.encoding
    return max(
        _WESTERN_ENCODINGS,
        key=lambda encoding: sum(map(sample.decode(encoding, "replace").count, "áéíóúñü•–’")),
    )
