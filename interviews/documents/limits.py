"""How much one document may hold, and how much reading it may cost."""

from .errors import Problem, UnreadableDocument

MAX_PAGES = 20
MAX_CHARACTERS = 60_000
MAX_SHEET_CHARACTERS = 150_000_000
MAX_UNPACKED_BYTES = 30 * 1024 * 1024
MAX_ARCHIVE_BYTES = 300 * 1024 * 1024
MAX_SECONDS = 15.0
MAX_MEMORY_BYTES = 1024 * 1024 * 1024


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise UnreadableDocument(Problem.TOO_LARGE)
