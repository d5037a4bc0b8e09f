"""Read a tab-separated file of term pairs, however a spreadsheet or an editor saved it."""

import codecs
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts.refusals import Refusal

_LINE_BREAK = re.compile(r"\r\n?|\n")
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*"')


def read_pairs(data: bytes) -> list[tuple[str, str]]:
    """The first two cells of each row after the header."""
    pairs = []
    for number, cells in list(_rows(_decode(data)))[1:]:
        if len(cells) < 2:
            message = _("Row %(number)d needs two terms with a tab between them.")
            raise Refusal(message % {"number": number})
        pairs.append((cells[0], cells[1]))
    if not pairs:
        raise Refusal(_("The file has no pairs below its header."))
    return pairs


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    # The old end-of-file mark of Windows is no row.
    for number, line in enumerate(_LINE_BREAK.split(text.rstrip("\x1a")), start=1):
        if line.strip():
            yield number, [_unquote(cell.strip()) for cell in line.split("\t")]


def _unquote(cell: str) -> str:
    """Only a spreadsheet's quotes go. Those of `"lean" methods` and `12" pipe` belong to it."""
    return cell[1:-1].replace('""', '"').strip() if _QUOTED_CELL.fullmatch(cell) else cell


def _decode(data: bytes) -> str:
    return data.decode(_encoding(data), errors="replace").removeprefix("\ufeff")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
