"""Read a tab-separated file of term pairs, however a spreadsheet or an editor saved it."""

import csv
import io

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.decoding import decode
from skillmemory.language.dialects import Dialect
from skillmemory.language.typed import tidy

_ROWS_ABOVE_HEADER = 20


def read_pairs(data: bytes) -> list[tuple[str, str]]:
    """The two terms of each row after the header."""
    rows = _rows(decode(data))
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


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each row that is not blank, with its number as a spreadsheet shows it."""
    lines = list(io.StringIO(text, newline=None))
    try:
        rows = list(Dialect("\t").rows(lines))
    except csv.Error:  # No spreadsheet wrote it, so its quotes belong to the terms.
        rows = [line.split("\t") for line in lines]
    tidied = ([tidy(cell) for cell in row] for row in rows)
    return [(number, cells) for number, cells in enumerate(tidied, start=1) if any(cells)]
