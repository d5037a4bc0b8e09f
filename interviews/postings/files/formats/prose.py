"""Files that hold one posting as running text: plain text, Markdown, PDF and DOCX."""

from interviews.documents.errors import Problem
from interviews.documents.lines import has_words
from interviews.documents.sandbox import run_sandboxed
from skillmemory.language.decoding import decode

from ..errors import refusal_for
from ..rows import PostingRow, Upload
from ..values import storable


def read_text(upload: Upload) -> list[PostingRow]:
    return _as_rows(decode(upload.data), upload)


def read_pdf(upload: Upload) -> list[PostingRow]:
    return _as_rows(run_sandboxed("interviews.documents.pdf.prose:read", upload.data), upload)


def read_docx(upload: Upload) -> list[PostingRow]:
    return _as_rows(run_sandboxed("interviews.documents.word:read_prose", upload.data), upload)


def _as_rows(text: str, upload: Upload) -> list[PostingRow]:
    if not has_words(text):
        raise refusal_for(Problem.EMPTY)
    return [PostingRow(text=storable(text), source=upload.name)]
