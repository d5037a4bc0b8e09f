"""Find the one object in a CV that is written as JSON."""

import re

from interviews.documents.bulk import TooMany
from interviews.documents.json_syntax import parse_values, without_comment_lines

from ..errors import Problem, UnreadableCV
from ..limits import check_length
from ..schema import Record

_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')


def load(text: str) -> Record | None:
    """The one object in this text, or None if the text is not JSON."""
    text = text.lstrip("\ufeff")
    if not _LOOKS_LIKE_JSON.match(without_comment_lines(text)):
        return None
    check_length(text.count(","))
    try:
        [source] = parse_values(text)
    except (ValueError, TooMany) as error:
        raise UnreadableCV(Problem.CORRUPT) from error
    if isinstance(source, list) and len(source) == 1:
        source = source[0]
    if not isinstance(source, dict):
        raise UnreadableCV(Problem.UNSUPPORTED)
    # An API's reply, or a saved record, has the document one level down.
    inner = source.get("data") or source.get("resume")
    return inner if isinstance(inner, dict) and "basics" not in source else source
