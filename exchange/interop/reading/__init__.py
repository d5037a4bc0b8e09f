"""Read answers from a file, whose format is told by its content."""

import re

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from exchange.interop import sqlite_file
from interviews.documents import signatures
from interviews.documents.errors import Problem, UnreadableDocument
from skillmemory.language.decoding import decode, is_binary

from . import mem0, predecessor, tables
from .dates import AmbiguousDates, DateOrder
from .entries import Entry, entries_from
from .errors import refusal_for
from .records import MAX_BYTES, MAX_ROWS, Contents, Format, check_row_count

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "AmbiguousDates",
    "DateOrder",
    "Entry",
    "Format",
    "read_answers",
]

_JSON = re.compile(r'\s*+(?:```\w*+\s*+|//.*+\s*+)*+(?:\{\s*["}/]|\[\s*[\[\]{"])')
_MARKUP = re.compile(r"\s*(?:<[!?a-z]|\{\\rtf)", re.IGNORECASE)


def read_answers(data: bytes, date_order: str = "") -> tuple[Contents, list[Entry]]:
    if len(data) > MAX_BYTES:
        raise refusal_for(Problem.TOO_LARGE)
    try:
        contents = _contents(data)
    except UnreadableDocument as error:
        raise refusal_for(error.code) from error
    if not contents.records:
        raise Refusal(_("There are no answers in this file."))
    check_row_count(len(contents.records))
    return contents, entries_from(contents, date_order)


def _contents(data: bytes) -> Contents:
    if data.startswith(sqlite_file.SIGNATURE):
        return predecessor.read(data)
    if signatures.ZIP.match(data) or signatures.is_old_workbook(data):
        return tables.read_workbook(data)
    if signatures.evident_problem(data) == Problem.PASSWORD:
        raise refusal_for(Problem.PASSWORD)
    text = decode(data)
    if signatures.PDF.match(data) or is_binary(text) or _MARKUP.match(text):
        raise refusal_for(Problem.UNSUPPORTED)
    return mem0.read(text) if _JSON.match(text) else tables.read_delimited(text)
