"""DOCX: the header, the body and the footer as one run of lines."""

from dataclasses import replace

from interviews.documents.lines import Line
from interviews.documents.word import read_parts

from ..errors import Problem, UnreadableCV
from .furniture import is_page_number
from .tables import read_table
from .wrapping import join_wrapped


def read(data: bytes) -> list[Line]:
    found = read_parts(data, read_table)
    parts = (_without_page_numbers(found.header), found.body, _without_page_numbers(found.footer))
    lines = [replace(line, starts_part=not n) for part in parts for n, line in enumerate(part)]
    if not lines:
        raise UnreadableCV(Problem.EMPTY)
    return join_wrapped(lines)


def _without_page_numbers(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not is_page_number(line.display)]
