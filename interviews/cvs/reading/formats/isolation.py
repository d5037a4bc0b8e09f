"""Read a binary CV in the sandbox."""

from interviews.documents.errors import UnreadableDocument
from interviews.documents.limits import MAX_SECONDS
from interviews.documents.lines import Line
from interviews.documents.sandbox import run_sandboxed

from ..errors import UnreadableCV
from ..limits import check_length


def read_isolated(reader: str, data: bytes, seconds: float = MAX_SECONDS) -> list[Line]:
    """Call `reader`, named as "module:function", on the data."""
    try:
        lines = [Line(**fields) for fields in run_sandboxed(reader, data, seconds)]
    except UnreadableDocument as error:
        raise UnreadableCV(error.code) from error
    check_length(sum(len(line.text) for line in lines))
    return lines
