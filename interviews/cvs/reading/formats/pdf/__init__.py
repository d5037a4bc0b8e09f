"""PDF: from placed characters to lines in reading order."""

from interviews.documents.lines import Line
from interviews.documents.pdf.extraction import extract_pages

from ...errors import Problem, UnreadableCV
from .columns import split_columns
from .pages import stack_pages
from .paragraphs import read_columns

_FEWEST_LETTERS = 3


def read(data: bytes) -> list[Line]:
    lines = read_columns(split_columns(stack_pages(extract_pages(data))))
    if sum(character.isalpha() for line in lines for character in line.text) < _FEWEST_LETTERS:
        raise UnreadableCV(Problem.NO_TEXT)
    return lines
