"""Read a binary CV in the sandbox."""

from typing import Any

from interviews.documents.errors import UnreadableDocument
from interviews.documents.limits import MAX_SECONDS
from interviews.documents.sandbox import run_sandboxed

from ..errors import UnreadableCV


def read_isolated(reader: str, data: bytes, seconds: float = MAX_SECONDS) -> Any:
    """Call `reader`, named as "module:function", on the data."""
    try:
        return run_sandboxed(reader, data, seconds)
    except UnreadableDocument as error:
        raise UnreadableCV(error.code) from error
