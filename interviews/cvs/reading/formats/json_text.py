"""JSON as people hand it over: fenced, commented, or with a comma too many."""

import json
import re

from ..errors import Problem, UnreadableCV
from ..limits import check_length
from ..schema import Record

_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
# Comment lines, and the fence that a chat assistant puts around its answer.
_WRAPPING = re.compile(r"^[ \t]*(?:```|//|#|/\*).*", re.MULTILINE)
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[\]}])')


def load(text: str) -> Record | None:
    """The one object in this text, or None if the text is not JSON."""
    text = _WRAPPING.sub("", text.lstrip("\ufeff"))
    if not _LOOKS_LIKE_JSON.match(text):
        return None
    check_length(text.count(","))
    try:
        source = json.loads(_TRAILING_COMMA.sub(r"\1", text), strict=False)
    except ValueError as error:
        raise UnreadableCV(Problem.CORRUPT) from error
    if isinstance(source, list) and len(source) == 1:
        source = source[0]
    if not isinstance(source, dict):
        raise UnreadableCV(Problem.UNSUPPORTED)
    # An API's reply, or a saved record, has the document one level down.
    inner = source.get("data") or source.get("resume")
    return inner if isinstance(inner, dict) and "basics" not in source else source
