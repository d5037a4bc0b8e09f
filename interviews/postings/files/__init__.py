"""Read a file of job postings, in any format that people bring, into rows."""

from collections.abc import Iterator, Mapping

from interviews.documents.errors import Problem

from .errors import AmbiguousColumns, UnreadablePostings, refusal_for
from .formats import files_within, read_file
from .limits import MAX_BYTES, MAX_MEMBERS, MAX_ROWS, MAX_UNPACKED_BYTES, check_row_count
from .rows import PostingRow, Upload

__all__ = [
    "MAX_BYTES",
    "MAX_MEMBERS",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "AmbiguousColumns",
    "PostingRow",
    "UnreadablePostings",
    "Upload",
    "files_within",
    "read_postings",
]


def read_postings(
    data: bytes, filename: str, columns: Mapping[str, str] | None = None
) -> Iterator[PostingRow]:
    """Every row in file order, empty and repeated ones too. Refusals come while iterating.

    `columns` answers `AmbiguousColumns` with the headers of "text", "title" and "company".
    """
    count = 0
    for count, row in enumerate(read_file(Upload(data, filename, columns or {})), start=1):
        check_row_count(count)
        yield row
    if not count:
        raise refusal_for(Problem.EMPTY)
