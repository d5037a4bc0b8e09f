"""Why a document could not be read. Callers put it in words that suit what it was meant to be."""

from enum import StrEnum


class Problem(StrEnum):
    NO_TEXT = "no_text"
    PASSWORD = "password"
    CORRUPT = "corrupt"
    OLD_FORMAT = "old_format"
    UNSUPPORTED = "unsupported"
    EMPTY = "empty"
    TOO_LARGE = "too_large"
    TOO_SLOW = "too_slow"


class UnreadableDocument(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = Problem(code)
