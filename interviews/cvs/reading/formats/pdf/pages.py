"""Stack pages into one long sheet, so that a column can run on from one to the next."""

import re
from dataclasses import replace

from interviews.documents.pdf.geometry import Page, Row, Span, merge_neighbours, rows_of

from ...phrases import heading_section, is_annotation
from ..furniture import is_numbered_footer, is_page_number, names_its_page

_MARGIN = 0.09
_PAGE_BREAK_GAP = 12.0


def stack_pages(pages: list[Page]) -> list[Span]:
    sheet: list[Span] = []
    seen: set[tuple[str, int]] = set()
    for page in pages:
        spans = _content(page, seen)
        if spans:
            bottom = max((span.baseline for span in sheet), default=0.0)
            shift = bottom + _PAGE_BREAK_GAP - min(span.baseline for span in spans)
            sheet += [replace(span, baseline=span.baseline + shift) for span in spans]
    return sheet


def _content(page: Page, seen: set[tuple[str, int]]) -> list[Span]:
    """Without page numbers, and without a header or footer that an earlier page had."""
    spans: list[Span] = []
    rows = list(filter(None, map(merge_neighbours, rows_of(page.spans))))
    for row in rows:
        margin = _MARGIN * (1.6 if row in (rows[0], rows[-1]) else 1)
        if not margin < row[0].baseline / page.height < 1 - margin:
            row = _without_furniture(row, seen)
        spans += [span for span in row if not names_its_page(span.text)]
    return spans


def _without_furniture(row: Row, seen: set[tuple[str, int]]) -> Row:
    text = " ".join(span.text for span in row)
    mark = (re.sub(r"\b\d\d?\b", "", text), round(row[0].baseline))
    if mark in seen and not (heading_section(text) or is_annotation(text)):
        return []
    seen.add(mark)
    return [
        span for span in row if not (is_page_number(span.text) or is_numbered_footer(span.text))
    ]
