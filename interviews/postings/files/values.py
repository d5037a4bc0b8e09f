"""Tidy the value of one cell."""

import re

from interviews.documents.garbling import repaired
from interviews.documents.markup import strip_tags
from skillmemory.language.typed import tidy

from .vocabulary import listed

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_RETURNS = re.compile(r"\r+")
_LONGEST_TO_REPAIR = 2_000


def storable(value: str) -> str:
    return value and tidy(_RETURNS.sub("\r", value.replace("\ufeff", "")))


def present(value: str) -> str:
    """The value, unless it is an exporter's way to say that there is none: "NA", "null", "-"."""
    return "" if len(value) < 20 and value.lower() in listed("missing") else value


def as_name(value: str) -> str:
    """A title or a company on one line, without markup or garbled accents."""
    if len(value) <= _LONGEST_TO_REPAIR:
        value = repaired(value)
    return present(" ".join(strip_tags(_COLOUR_CODE.sub("", storable(value))).split()))


def as_link(value: str) -> str:
    if value.lower().startswith("www."):
        return f"https://{value}"
    return value if value.lower().startswith(("http://", "https://")) else ""
