"""Read a tab-separated file of term pairs, however a spreadsheet or an editor saved it."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.decoding import decode
from skillmemory.language.typed import tidy

# Quotes are a spreadsheet's only if they enclose the cell. The `csv` module would also take those
# of `"lean" methods`, and let an unclosed one swallow the following rows.
_CELL = re.compile(r'(?:"(?P<quoted>(?:[^"]|"")*+)"|(?P<plain>[^\t\n]*))(?P<end>[\t\n])')
_LINE_BREAK = re.compile(r"\r\n?")
_ROWS_ABOVE_HEADER = 20


def read_pairs(data: bytes) -> list[tuple[str, str]]:
    """The two terms of each row after the header."""
    rows = list(_rows(decode(data)))
    header, first, second = _layout(rows)
    pairs = []
    for number, cells in rows[header + 1 :]:
        if len(cells) <= max(first, second):
            message = _("Row %(number)d needs two terms with a tab between them.")
            raise Refusal(message % {"number": number})
        pairs.append((cells[first], cells[second]))
    if not pairs:
        raise Refusal(_("The file has no pairs below its header."))
    return pairs


def _layout(rows: list[tuple[int, list[str]]]) -> tuple[int, int, int]:
    """Where the header and the two columns are: first of all, unless the header names them."""
    for index, (_number, cells) in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        names = [cell.lower() for cell in cells]
        if "remembered" in names and "wanted" in names:
            return index, names.index("remembered"), names.index("wanted")
    return 0, 0, 1


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its number as a spreadsheet shows it."""
    number, cells = 1, []
    for cell in _CELL.finditer(_LINE_BREAK.sub("\n", text) + "\n"):
        cells.append(tidy(cell["plain"] or (cell["quoted"] or "").replace('""', '"')))
        if cell["end"] == "\n":
            if any(cells):
                yield number, cells
            number, cells = number + 1, []
