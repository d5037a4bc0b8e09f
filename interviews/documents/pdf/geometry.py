"""Text with a place on the page, measured in points from the top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..lines import has_words, split_bullet

WORD_GAP = 0.15
CELL_GAP = 1.2
_BULLET_GAP = 3.0


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    emphasis: str = ""

    @property
    def is_marker(self) -> bool:
        return self.text == "o" or split_bullet(f"{self.text} ") == (True, "")


Row = list[Span]


@dataclass(frozen=True, slots=True)
class Page:
    spans: list[Span]
    height: float


def rows_of(spans: Iterable[Span]) -> list[Row]:
    """Spans that share a baseline, top to bottom, each row from left to right."""
    rows: list[Row] = []
    for span in sorted(spans, key=lambda span: span.baseline):
        if rows and span.baseline - rows[-1][0].baseline < 0.45 * min(span.size, rows[-1][0].size):
            rows[-1].append(span)
        else:
            rows.append([span])
    return [sorted(row, key=lambda span: span.left) for row in rows]


def merge_neighbours(row: Row) -> Row:
    """Join what a file draws in pieces, such as a bullet and its text."""
    merged: Row = []
    for span in row:
        last = merged[-1] if merged else None
        if last and last.text == span.text and span.left - last.left < 1:
            continue  # Drawn twice for a bold or shadowed look.
        if last and _are_neighbours(last, span):
            merged[-1] = _merge(last, span)
        else:
            merged.append(span)
    return [span for span in merged if has_words(span.text)]


def _are_neighbours(first: Span, second: Span) -> bool:
    gap = (second.left - first.right) / second.size
    if first.is_marker:
        return gap < _BULLET_GAP
    return gap < CELL_GAP * 0.6 and not second.is_marker


def _merge(first: Span, second: Span) -> Span:
    if first.is_marker:
        return replace(second, text=f"• {second.text}", left=first.left)
    space = " " if second.left - first.right > WORD_GAP * second.size else ""
    text, right = first.text + space + second.text, max(first.right, second.right)
    emphasis = first.emphasis or (first.text if first.bold and not second.bold else second.emphasis)
    return replace(first, text=text, right=right, emphasis=emphasis)
