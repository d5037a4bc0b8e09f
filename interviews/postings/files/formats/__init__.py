"""Tell a file's format by its content, and hand it to its reader."""

import re
from collections.abc import Iterable, Iterator

from interviews.documents import signatures
from interviews.documents.errors import Problem, UnreadableDocument
from skillmemory.language.decoding import is_binary, open_text

from ..errors import refusal_for
from ..limits import check_size
from ..rows import PostingRow, Upload
from . import archives, delimited, json_records, pages, prose, workbooks

_OPENING_CHARACTERS = 500_000
_OTHER_MARKUP = re.compile(r"\s*(?:\{\\rtf|<\?xml|%!PS)")
_BINARY_SUFFIXES = (".pdf", ".docx", ".xlsx", ".zip")


def read_file(upload: Upload) -> Iterator[PostingRow]:
    check_size(len(upload.data))
    try:
        yield from _read_any(upload)
    except UnreadableDocument as error:
        raise refusal_for(error.code) from error


def _read_any(upload: Upload) -> Iterable[PostingRow]:
    if signatures.ZIP.match(upload.data):
        return _read_zipped(upload)
    if signatures.PDF.match(upload.data):
        return prose.read_pdf(upload)
    if workbooks.is_old_workbook(upload.data):
        return workbooks.read(upload)
    if problem := signatures.evident_problem(upload.data):
        raise refusal_for(problem)
    return _read_text(upload)


def _read_zipped(upload: Upload) -> Iterable[PostingRow]:
    """Office files are ZIPs too."""
    archive = archives.open_archive(upload.data)
    names = set(archive.namelist())
    if "[Content_Types].xml" in names and any(name.startswith("word/") for name in names):
        return prose.read_docx(upload)
    if workbooks.is_workbook(names, upload.data):
        return workbooks.read(upload)
    if names & {"[Content_Types].xml", "mimetype"}:
        raise refusal_for(Problem.UNSUPPORTED)
    return archives.read(archive, upload, read_file)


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
