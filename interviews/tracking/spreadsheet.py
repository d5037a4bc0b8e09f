"""Write CSV that a spreadsheet opens as text, in the right columns."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from django.conf.locale import LANG_INFO
from django.utils.formats import get_format

BYTE_ORDER_MARK = "\ufeff"

_FORMULA_SIGNS = ("=", "+", "-", "@", "\u2212")
_INVISIBLE = ("Cc", "Cf", "Zl", "Zp", "Zs")
# A spreadsheet that expects another separator ignores our quotes, and starts a cell after these.
_CELL_BREAKS = re.compile(r"(?<=[,;\t])")


def csv_lines(rows: Iterable[Iterable[str]], separator: str = ",") -> Iterator[str]:
    yield BYTE_ORDER_MARK
    for row in rows:
        line = io.StringIO()
        csv.writer(line, delimiter=separator, quoting=csv.QUOTE_ALL).writerow(map(as_text, row))
        yield line.getvalue()


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever could be taken for a formula."""
    pieces = _CELL_BREAKS.split(cell)
    return "".join(f"'{piece}" if _could_be_formula(piece) else piece for piece in pieces)


def separator_for(accept_language: str) -> str:
    """Excel splits on semicolons wherever the comma marks decimals: in Spain, but not in Mexico."""
    tag = re.split("[,;]", accept_language.lower())[0].strip()
    known = next((code for code in (tag, tag.partition("-")[0]) if code in LANG_INFO), "en")
    return ";" if get_format("DECIMAL_SEPARATOR", known) == "," else ","


def _could_be_formula(piece: str) -> bool:
    visible = (char for char in piece if unicodedata.category(char) not in _INVISIBLE)
    first = next((char for char in visible if char != '"'), "")
    is_sign = unicodedata.normalize("NFKC", first).startswith(_FORMULA_SIGNS)
    return is_sign or piece.lstrip(" ").startswith(("\t", "\r"))
