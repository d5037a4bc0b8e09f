import re

from skillmemory.language.composing import composed

# Postgres cannot store a NUL, nor UTF-8 half a surrogate pair.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_ID = re.compile(r"[0-9]{1,18}")


def tidy(text: str) -> str:
    """Typed text in one form, so that a browser's line endings never count as an edit."""
    lines = _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return composed(lines).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def is_id(text: str) -> bool:
    """Plain digits, and few enough for a bigint."""
    return bool(_ID.fullmatch(text))
