"""Tell a file's format by its content, and hand it to its reader."""

import re
from collections.abc import Callable, Iterable, Iterator

from interviews.documents import signatures
from interviews.documents.errors import Problem
from skillmemory.language.decoding import is_binary, open_text

from ..errors import refusal_for, worded_for_postings
from ..limits import check_size
from ..rows import Member, PostingRow, Upload
from . import archives, delimited, json_records, pages, prose, workbooks

_OPENING_CHARACTERS = 500_000
_OTHER_MARKUP = re.compile(r"\s*(?:\{\\rtf|<\?xml|%!PS)")
_BINARY_SUFFIXES = (".pdf", ".docx", ".xlsx", ".zip")


def read_file(upload: Upload) -> Iterator[PostingRow]:
    check_size(len(upload.data))
    with worded_for_postings():
        yield from _read_any(upload)


def files_within(upload: Upload) -> list[Member]:
    """What a ZIP holds, for reading one at a time. Any other file holds nothing."""
    if not signatures.ZIP.match(upload.data):
        return []
    archive = archives.open_archive(upload.data)
    with worded_for_postings():
        is_document = _document_reader(set(archive.namelist()), upload.data)
    return [] if is_document else archives.members_of(archive, upload)


def _read_any(upload: Upload) -> Iterable[PostingRow]:
    if signatures.ZIP.match(upload.data):
        return _read_zipped(upload)
    if signatures.PDF.match(upload.data):
        return prose.read_pdf(upload)
    if signatures.is_old_workbook(upload.data):
        return workbooks.read(upload)
    if problem := signatures.evident_problem(upload.data):
        raise refusal_for(problem)
    return _read_text(upload)


def _read_zipped(upload: Upload) -> Iterable[PostingRow]:
    archive = archives.open_archive(upload.data)
    if read_document := _document_reader(set(archive.namelist()), upload.data):
        return read_document(upload)
    return archives.read(archive, upload, read_file)


def _document_reader(
    names: set[str], data: bytes
) -> Callable[[Upload], Iterable[PostingRow]] | None:
    """Office files are ZIPs too."""
    if "[Content_Types].xml" in names and any(name.startswith("word/") for name in names):
        return prose.read_docx
    if signatures.is_workbook(names, data):
        return workbooks.read
    if names & {"[Content_Types].xml", "mimetype"}:
        raise refusal_for(Problem.UNSUPPORTED)
    return None


def _read_text(upload: Upload) -> Iterable[PostingRow]:
    opening = open_text(upload.data).read(_OPENING_CHARACTERS)
    if is_binary(opening):
        promised = upload.suffix in _BINARY_SUFFIXES
        raise refusal_for(Problem.CORRUPT if promised else Problem.UNSUPPORTED)
    if pages.detect(opening, upload.suffix):
        return pages.read(upload)
    if _OTHER_MARKUP.match(opening):
        raise refusal_for(Problem.UNSUPPORTED)
    if json_records.detect(opening, upload.suffix):
        return json_records.read(upload)
    if dialect := delimited.detect(opening, upload.suffix):
        return delimited.read(upload, dialect)
    return prose.read_text(upload)
