"""Parse JSON as people and templates write it: fenced, commented, or with a comma too many."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from .bulk import check_parts

# Each takes a byte or two in a file, and up to a hundred in memory.
MAX_JSON_VALUES = 8_000_000
MAX_CONTAINERS = 2_000_000

# Tools such as jq print one value after another, and chat assistants put a fence around them.
_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff\x00\x1a\x1e]++|```\w*|(?://|#)[^\r\n]*)*+")
_UP_TO_A_TRAILING_COMMA = re.compile(
    r'((?:[^",]++|"(?:[^"\\]++|\\.)*+"?|,(?!\s*+[}\]]))*+)(,?)', re.DOTALL
)
_COMMENT_LINE = re.compile(r"^[ \t]*(?:```|//|#|/\*).*", re.MULTILINE)
_DECODER = json.JSONDecoder(strict=False)


def check_bulk(text: str) -> None:
    """Refuse what would fill the memory once parsed. Signs within strings count too."""
    check_parts(text.count("{") + text.count("["), MAX_CONTAINERS)
    check_parts(text.count(",") + text.count(":"), MAX_JSON_VALUES)


def parse_values(text: str) -> list[object]:
    """Raises `ValueError`, or `RecursionError` for endless nesting."""
    with suppress(json.JSONDecodeError):
        return list(_values(text))
    with suppress(json.JSONDecodeError):
        return list(_values(_without_trailing_commas(text)))
    # Last, because a line of a string may start as a comment does.
    return list(_values(_without_trailing_commas(without_comment_lines(text))))


def without_comment_lines(text: str) -> str:
    return _COMMENT_LINE.sub("", text)


def parse_first(text: str) -> object:
    """The value that opens the text, whatever follows it."""
    return _DECODER.raw_decode(_without_trailing_commas(text))[0]


def _values(text: str) -> Iterator[object]:
    position = count = 0
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        value, position = _DECODER.raw_decode(text, gap.end())
        check_parts(count := count + 1, MAX_CONTAINERS)
        yield value


def _without_trailing_commas(text: str) -> str:
    return _UP_TO_A_TRAILING_COMMA.sub(lambda found: found[1] + " " * len(found[2]), text)
