"""Turn bytes into text, whatever program saved them."""

import codecs
import io
import re

import charset_normalizer

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WESTERN_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_SAMPLE_BYTES = 20_000
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_AS_WINDOWS_1252 = f"{__name__}.windows_1252"


def decode(data: bytes) -> str:
    # Old Windows programs end a file with Ctrl-Z.
    return open_text(data).read().rstrip("\x1a")


def open_text(data: bytes) -> io.TextIOWrapper:
    """A stream that decodes as it is read, and leaves line endings as they are."""
    encoding = _encoding(data)
    errors = _AS_WINDOWS_1252 if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors, newline="")


def is_binary(text: str) -> bool:
    sample = text[:_SAMPLE_BYTES]
    return len(_CONTROL.findall(sample)) > len(sample) / 50


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    if sample.count(0) > len(sample) / 3:
        return "utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be"
    sample = _telling_sample(data)
    as_utf8 = sample.decode(errors="replace")
    if as_utf8.count("\ufffd") * 2 <= sum(not character.isascii() for character in as_utf8):
        return "utf-8"
    return _legacy_encoding(sample)


def _telling_sample(data: bytes) -> bytes:
    """The first accent of a long file may come thousands of rows in."""
    first = _NOT_ASCII.search(data)
    start = max(first.start() - 1000, 0) if first else 0
    return data[start : start + _SAMPLE_BYTES]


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


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Rows that Excel appended to a UTF-8 file keep their accents."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)
