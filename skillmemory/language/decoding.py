"""Turn bytes into text, whatever program saved them."""

import io
import re

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "mac_roman", "cp850"]
_SAMPLE_BYTES = 20_000
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    # Old Windows programs end a file with Ctrl-Z.
    return open_text(data).read().rstrip("\x1a")


def open_text(data: bytes) -> io.TextIOWrapper:
    """A stream that decodes as it is read, and leaves line endings as they are."""
    # Guessing the language misleads it about Windows-1252, and a page's own charset may be stale.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=2, language_threshold=1, preemptive_behaviour=False
    )
    # They come best first, but valid UTF-8 with a "€" or curly quotes may not lead.
    names = [match.encoding for match in matches]
    encoding = "utf_8_sig" if "utf_8" in names or not names else names[0]
    return io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline="")


def is_binary(text: str) -> bool:
    sample = text[:_SAMPLE_BYTES]
    return len(_CONTROL.findall(sample)) > len(sample) / 50
