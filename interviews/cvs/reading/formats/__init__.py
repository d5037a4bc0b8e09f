"""Tell a file's format by its content, and read it: into lines, or straight into a resume."""

import re

from interviews.documents import signatures
from interviews.documents.lines import Line
from skillmemory.language import decoding

from ..errors import Problem, UnreadableCV
from ..limits import check_length
from ..schema import Record
from . import json_resume, json_text, plain, reactive_resume
from .isolation import read_isolated

Content = list[Line] | Record

_MARKUP = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype|<html|%!PS)", re.IGNORECASE)
# A ZIP stores the names of its members as they are.
_CSV_MEMBER = re.compile(rb"\.csv", re.IGNORECASE)
_WORD_MEMBER = b"word/document"


def read_file(data: bytes, filename: str) -> Content:
    """The binary readers are named, not imported: they only ever load in a child process."""
    if signatures.ZIP.match(data):
        if _WORD_MEMBER not in data and _CSV_MEMBER.search(data):
            return dict(read_isolated(f"{__name__}.linkedin:read", data))
        return _lines(f"{__name__}.word:read", data)
    if signatures.PDF.match(data):
        return _lines(f"{__name__}.pdf:read", data)
    if problem := signatures.evident_problem(data):
        raise UnreadableCV(problem)
    return read_text(_decode(data, filename))


def read_text(text: str) -> Content:
    try:
        if (source := json_text.load(text)) is not None:
            is_reactive = reactive_resume.is_one(source)
            return json_resume.conform(reactive_resume.renamed(source) if is_reactive else source)
    except RecursionError as error:
        raise UnreadableCV(Problem.CORRUPT) from error
    check_length(len(text))
    return plain.read(text)


def _lines(reader: str, data: bytes) -> list[Line]:
    return [Line(**fields) for fields in read_isolated(reader, data)]


def _decode(data: bytes, filename: str) -> str:
    text = decoding.decode(data)
    if _MARKUP.match(text):
        raise UnreadableCV(Problem.UNSUPPORTED)
    if decoding.is_binary(text):
        promised = filename.lower().endswith((".pdf", ".docx", ".zip"))
        raise UnreadableCV(Problem.CORRUPT if promised else Problem.UNSUPPORTED)
    return text
