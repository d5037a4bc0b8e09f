"""Read a CV, uploaded or pasted, into clean text and a JSON Resume."""

from dataclasses import dataclass
from typing import Any

from interviews.documents.lines import Line

from . import formats
from .errors import Problem, UnreadableCV
from .formats import json_resume, plain
from .limits import MAX_BYTES, MAX_CHARACTERS, MAX_PAGES, MAX_UNPACKED_BYTES, check_length
from .structure import build_resume

__all__ = [
    "MAX_BYTES",
    "MAX_CHARACTERS",
    "MAX_PAGES",
    "MAX_UNPACKED_BYTES",
    "Problem",
    "ReadCV",
    "UnreadableCV",
    "read_file",
    "read_text",
]


@dataclass(frozen=True, slots=True)
class ReadCV:
    text: str
    resume: dict[str, Any]


def read_file(data: bytes, filename: str) -> ReadCV:
    """Read an upload. Its content decides the format; the name only helps to explain a failure."""
    if len(data) > MAX_BYTES:
        raise UnreadableCV(Problem.TOO_LARGE)
    if reader := formats.reader_for(data):
        return _from_lines(reader(data))
    return read_text(formats.decode(data, filename))


def read_text(text: str) -> ReadCV:
    if resume := json_resume.read(text):
        return _checked(json_resume.as_text(resume), resume)
    check_length(len(text))
    return _from_lines(plain.read(text))


def _from_lines(lines: list[Line]) -> ReadCV:
    return _checked("\n".join(line.display for line in lines), build_resume(lines))


def _checked(text: str, resume: dict[str, Any]) -> ReadCV:
    check_length(len(text))
    if not any(character.isalnum() for character in text):
        raise UnreadableCV(Problem.EMPTY)
    return ReadCV(text, resume)
