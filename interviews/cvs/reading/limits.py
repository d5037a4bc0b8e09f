"""How much input counts as a CV."""

from interviews.documents.limits import MAX_CHARACTERS, MAX_PAGES, MAX_UNPACKED_BYTES

from .errors import Problem, UnreadableCV

__all__ = [
    "MAX_BYTES",
    "MAX_CHARACTERS",
    "MAX_JOBS",
    "MAX_LINES",
    "MAX_PAGES",
    "MAX_UNPACKED_BYTES",
    "check_length",
    "check_line_count",
]

MAX_BYTES = 5 * 1024 * 1024
MAX_LINES = 5_000
MAX_JOBS = 300


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise UnreadableCV(Problem.TOO_LARGE)


def check_line_count(lines: int) -> None:
    if lines > MAX_LINES:
        raise UnreadableCV(Problem.TOO_LARGE)
