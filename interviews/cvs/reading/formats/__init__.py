"""Tell a file's format by its content, and choose its reader."""

import re
from collections.abc import Callable
from functools import partial

from interviews.documents import decoding, signatures
from interviews.documents.lines import Line

from ..errors import Problem, UnreadableCV
from .isolation import read_isolated

Reader = Callable[[bytes], list[Line]]

# Named, not imported: their parsers are only ever loaded in a child process.
_READERS = {signatures.ZIP: f"{__name__}.word:read", signatures.PDF: f"{__name__}.pdf:read"}
_MARKUP = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype|<html|%!PS)", re.IGNORECASE)


def reader_for(data: bytes) -> Reader | None:
    """The reader of a binary format, or None for what may be text."""
    for signature, reader in _READERS.items():
        if signature.match(data):
            return partial(read_isolated, reader)
    if problem := signatures.evident_problem(data):
        raise UnreadableCV(problem)
    return None


def decode(data: bytes, filename: str) -> str:
    text = decoding.decode(data)
    if _MARKUP.match(text):
        raise UnreadableCV(Problem.UNSUPPORTED)
    if decoding.is_binary(text):
        promised = filename.lower().endswith((".pdf", ".docx"))
        raise UnreadableCV(Problem.CORRUPT if promised else Problem.UNSUPPORTED)
    return text
