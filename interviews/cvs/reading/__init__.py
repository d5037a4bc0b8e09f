"""Read a CV, uploaded or pasted, into clean text and a JSON Resume."""

from dataclasses import dataclass
from typing import Any

from interviews.documents.lines import has_words

from . import formats
from .errors import Problem, UnreadableCV
from .limits import (
    MAX_BYTES,
    MAX_CHARACTERS,
    MAX_JOBS,
    MAX_PAGES,
    MAX_UNPACKED_BYTES,
    check_length,
    check_line_count,
)
from .structure import build_resume
from .transcript import transcribe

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
    return _finished(formats.read_file(data, filename))


def read_text(text: str) -> ReadCV:
    return _finished(formats.read_text(text))


def _finished(content: formats.Content) -> ReadCV:
    if isinstance(content, dict):
        read = ReadCV(_checked(transcribe(content)), content)
    else:
        read = ReadCV(_checked("\n".join(line.display for line in content)), build_resume(content))
    if sum(len(read.resume.get(section, ())) for section in ("work", "volunteer")) > MAX_JOBS:
        raise UnreadableCV(Problem.TOO_LARGE)
    return read


def _checked(text: str) -> str:
    check_length(len(text))
    check_line_count(text.count("\n") + 1)
    if not has_words(text):
        raise UnreadableCV(Problem.EMPTY)
    return text
