"""Read a file of job postings, in any format that people bring, into rows."""

from collections import Counter
from collections.abc import Iterator, Mapping

from interviews.documents.errors import Problem

from .errors import (
    AmbiguousColumns,
    ClosedJob,
    ListOfJobs,
    NotAPosting,
    UnreadablePostings,
    refusal_for,
    worded_for_postings,
)
from .formats import files_within, read_file
from .limits import MAX_BYTES, MAX_MEMBERS, MAX_ROWS, MAX_UNPACKED_BYTES, check_row_count
from .rows import PostingRow, Upload

__all__ = [
    "MAX_BYTES",
    "MAX_MEMBERS",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "AmbiguousColumns",
    "ClosedJob",
    "ListOfJobs",
    "NotAPosting",
    "PostingRow",
    "UnreadablePostings",
    "Upload",
    "files_within",
    "read_postings",
]


def read_postings(
    data: bytes,
    filename: str,
    columns: Mapping[str, str] | None = None,
    *,
    with_notes: bool = False,
) -> Iterator[PostingRow]:
    """Every row in file order, empty and repeated ones too. Refusals come while iterating.

    `columns` answers `AmbiguousColumns` with the headers of "text", "title" and "company".
    `with_notes` adds a row that `is_left_out` for each row or sheet that is no posting.
    """
    counts: Counter[bool] = Counter()
    with worded_for_postings():
        for row in read_file(Upload(data, filename, columns or {})):
            counts[row.is_left_out] += 1
            check_row_count(counts[row.is_left_out])
            if with_notes or not row.is_left_out:
                yield row
    if not counts[False]:
        raise refusal_for(Problem.EMPTY)
