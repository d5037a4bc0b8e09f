import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.tracking.spreadsheet import as_text, csv_lines, separator_for

SIGNS = "=+-@＝＋－＠﹦"
BLANKS = " \u00a0\u3000\u200b\ufeff\n"

cells = st.text(SIGNS + BLANKS + "\t\r\",;'aé1") | st.text()


def read(text, separator):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))


@given(st.lists(cells, min_size=1, max_size=4), st.sampled_from(",;"))
def test_no_cell_starts_a_formula_and_none_loses_a_character(row, separator):
    mark, line = csv_lines([row], separator)
    (written,) = read(line, separator)

    assert mark.encode() == b"\xef\xbb\xbf"
    for cell, original in zip(written, row, strict=True):
        assert not cell.lstrip(BLANKS).startswith(tuple(SIGNS))
        assert not cell.lstrip(" ").startswith(("\t", "\r"))
        assert not re.search(f'[,;\t][ "]*[{re.escape(SIGNS)}]', cell)
        assert cell.replace("'", "") == original.replace("'", "")


@pytest.mark.parametrize("start", [*SIGNS, "\t", "\r", "  =", "\u200b@", "\n+"])
def test_a_formula_gets_an_apostrophe(start):
    assert as_text(f"{start}SUM(A1)") == f"'{start}SUM(A1)"


@pytest.mark.parametrize("text", ["", "C++, a=b; ana@example.com", "2026-03-01", "Ask:\n- pay"])
def test_ordinary_text_is_left_alone(text):
    assert as_text(text) == text


@pytest.mark.parametrize(
    ("header", "separator"),
    [("es-ES,es;q=0.9", ";"), ("es-MX", ","), ("de", ";"), ("en-US", ","), ("", ","), ("../", ",")],
)
def test_the_separator_follows_the_browsers_region(header, separator):
    assert separator_for(header) == separator
