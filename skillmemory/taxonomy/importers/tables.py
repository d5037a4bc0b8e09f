"""Read a delimited file however a spreadsheet saved it, and say where it is broken."""

import csv
import io
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language import decoding
from skillmemory.language.dialects import SEPARATORS, Dialect
from skillmemory.language.folding import label_key
from skillmemory.language.typed import tidy

MAX_LINES = 1_000_000

_LINES_ABOVE_HEADER = 20
_HEADER_CHARACTERS = 50_000

_heading_key = cache(label_key)


class BadFile(Refusal):
    def __init__(self, name: str, problem: str, row: int | None = None) -> None:
        where = _("%(name)s, row %(row)d") % {"name": name, "row": row} if row else name
        super().__init__(f"{where}: {problem}")


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows. Headings match in any case or spacing."""

    file: str
    number: int
    cells: dict[str, str]

    def __contains__(self, heading: str) -> bool:
        return _heading_key(heading) in self.cells

    def __getitem__(self, heading: str) -> str:
        return self.cells.get(_heading_key(heading), "")

    def required(self, heading: str) -> str:
        if not self[heading]:
            raise self.error(_("The column “%(heading)s” is empty.") % {"heading": heading})
        return self[heading]

    def error(self, problem: str) -> BadFile:
        return BadFile(self.file, problem, self.number)


def decode(name: str, content: bytes) -> str:
    text = decoding.decode(content)
    if "\0" in text or decoding.is_binary(text):
        raise BadFile(name, _("This is not a text file. Save it as CSV in UTF-8."))
    if max(map(text.count, "\r\n")) > MAX_LINES:
        problem = _("It has more than %(limit)d lines. Split it into smaller files.")
        raise BadFile(name, problem % {"limit": MAX_LINES})
    return text


def read_rows(name: str, text: str, headings: Collection[str]) -> list[Row] | None:
    """The rows under the header that has all these headings, or None if there is none."""
    wanted = set(map(label_key, headings))
    top = list(islice(io.StringIO(text[:_HEADER_CHARACTERS], newline=""), _LINES_ABOVE_HEADER))
    for skipped, line in enumerate(top):
        for dialect in map(Dialect, SEPARATORS):
            header = [label_key(cell) for cell in next(dialect.rows([line], strict=False))]
            if wanted <= set(header):
                body = text[sum(map(len, top[: skipped + 1])) :]
                return list(_rows(name, header, _records(name, body, dialect, skipped + 2)))
    return None


def _records(name: str, body: str, dialect: Dialect, first: int) -> Iterator[tuple[int, list[str]]]:
    lines = (line.rstrip(" \r\n") + "\n" for line in io.StringIO(body, newline=""))
    number = first
    try:
        for cells in dialect.rows(lines):
            yield number, [cell and tidy(cell) for cell in cells]
            number += 1
    except csv.Error:
        raise BadFile(name, _("A quotation mark is out of place or not closed."), number) from None


def _rows(
    name: str, header: Sequence[str], records: Iterator[tuple[int, list[str]]]
) -> Iterator[Row]:
    named = [heading for heading in header if heading]
    if len(named) != len(set(named)):
        raise BadFile(name, _("Two columns have the same heading."))
    width = header.index(named[-1]) + 1
    for number, cells in records:
        if not any(cells):
            continue
        if len(cells) < width or any(cells[width:]):
            problem = _("It has %(found)d cells, but the header has %(expected)d.")
            raise BadFile(name, problem % {"found": len(cells), "expected": width}, number)
        yield Row(name, number, dict(zip(header, cells, strict=False)))
