"""Ask PDFium for each character and its place, and gather them into spans."""

import ctypes
import math
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ..errors import Problem, UnreadableDocument
from ..limits import MAX_PAGES, check_length
from ..lines import SOFT_HYPHEN, clean, has_words
from .geometry import CELL_GAP, WORD_GAP, Page, Span

_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|cmbx|sfbx", re.IGNORECASE)
_ICON_FONT = re.compile(rb"awesome|icon|marvosym|phosphor", re.IGNORECASE)
_BULLET_FONT = re.compile(rb"wingding|dingbat", re.IGNORECASE)
_LINE_END_HYPHENS = "\x02\xad\ufffe"
# TeX's older fonts draw an accent and its letter as two characters.
_ACCENTS = {"´": "\u0301", "˜": "\u0303", "¨": "\u0308"}
_LOOSE_ACCENT = re.compile(f"([{''.join(_ACCENTS)}]) ?([aeıiounAEIOUN])")
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_TRACKING = 0.08
_DOT_SIZES = (1.5, 6.5)


def extract_pages(data: bytes) -> list[Page]:
    try:
        document = pdfium.PdfDocument(data)
        if len(document) > MAX_PAGES:
            raise UnreadableDocument(Problem.TOO_LARGE)
        texts = [page.get_textpage() for page in document]
        check_length(sum(text.count_chars() for text in texts) * 9 // 10)
        return [_page(text) for text in texts]
    except pdfium.PdfiumError as error:
        raise UnreadableDocument(
            Problem.PASSWORD if error.err_code in _LOCKED else Problem.CORRUPT
        ) from error


def _page(text: pdfium.PdfTextPage) -> Page:
    _, bottom, _, top = text.page.get_bbox()
    spans = [_span(run) for run in _runs(text, top)]
    return Page([span for span in [*spans, *_dots(text.page, top)] if span.text], top - bottom)


def _runs(text: pdfium.PdfTextPage, top: float) -> list[list[Span]]:
    """Glyphs that follow one another on a baseline. One that follows a space starts with it."""
    runs: list[list[Span]] = []
    space = ""
    for index in range(text.count_chars()):
        character = chr(min(raw.FPDFText_GetUnicode(text, index), sys.maxunicode))
        if character.isspace():
            space = space if character in "\r\n" else " "
        elif glyph := _glyph(text, index, character, top):
            if runs and _follows(runs[-1][-1], glyph):
                runs[-1].append(replace(glyph, text=space + glyph.text) if space else glyph)
            else:
                runs.append([glyph])
            space = ""
    return runs


def _glyph(text: pdfium.PdfTextPage, index: int, character: str, top: float) -> Span | None:
    font = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
    if _ICON_FONT.search(font.value):
        return None
    if _BULLET_FONT.search(font.value):
        character = "•"
    left, bottom, right, upper = text.get_charbox(index, loose=True)
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    raw.FPDFText_GetMatrix(text, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    bold = bool(_BOLD_FONT.search(font.value))
    baseline = top - y.value
    if matrix.b > abs(matrix.a):  # Turned a quarter, as on a landscape page.
        left, right, baseline = bottom, upper, x.value
    elif -matrix.b > abs(matrix.a):
        left, right, baseline = top - upper, top - bottom, top - x.value
    return Span(character, left, right, baseline, max(size, 1.0), bold)


def _follows(span: Span, glyph: Span) -> bool:
    size = max(span.size, glyph.size)
    on_baseline = abs(glyph.baseline - span.baseline) < size / 2
    return on_baseline and -size < glyph.left - span.right < CELL_GAP * min(span.size, glyph.size)


def _span(run: list[Span]) -> Span:
    first = next((glyph for glyph in run if has_words(glyph.text)), run[0])
    right = max(glyph.right for glyph in run)
    bold = next((list(part) for is_bold, part in groupby(run, lambda g: g.bold) if is_bold), [])
    emphasis = _tidy(_spelled(bold)) if 0 < len(bold) < len(run) else ""
    text = _tidy(_spelled(run))
    return replace(first, text=text, left=run[0].left, right=right, emphasis=emphasis)


def _spelled(run: list[Span]) -> str:
    """In "W O R K  H I S T O R Y", only the gaps that are wider than the rest part words."""
    gaps = [(glyph.left - last.right) / glyph.size for last, glyph in pairwise(run)]
    spaced = [g.text[0] == " " or gap > 2 * WORD_GAP for g, gap in zip(run[1:], gaps, strict=True)]
    letters = [glyph.text[-1] for glyph in run]
    is_wordlike = sum(map(str.isalpha, letters)) > max(3, 0.7 * len(run))
    if is_wordlike and (sum(spaced) > 0.6 * len(gaps) or median(gaps) > _TRACKING):
        word_gap = median(gaps) + WORD_GAP
        spaced = [gap > word_gap for gap in gaps]
    return "".join(
        " " * space + letter for space, letter in zip([False, *spaced], letters, strict=True)
    )


def _tidy(text: str) -> str:
    hyphen = SOFT_HYPHEN if text[-1] in _LINE_END_HYPHENS else ""
    text = _LOOSE_ACCENT.sub(lambda pair: pair[2].replace("ı", "i") + _ACCENTS[pair[1]], text)
    return clean(unicodedata.normalize("NFC", text)) + hyphen


def _dots(page: pdfium.PdfPage, top: float) -> Iterator[Span]:
    """Browsers draw list bullets as shapes, not as text."""
    smallest, largest = _DOT_SIZES
    for shape in page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, upper = shape.get_bounds()
        if smallest < right - left < largest and abs((right - left) - (upper - bottom)) < 0.5:
            yield Span("•", left, right, top - bottom + 1.5, 10.0)
