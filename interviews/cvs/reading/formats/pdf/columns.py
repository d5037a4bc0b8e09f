"""Tell columns, which are read one after the other, from tables, which are read across.

Both show as a gutter that no text crosses. A sidebar has headings of its own, whereas the margin
of a role only says when and where.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from interviews.documents.lines import split_bullet
from interviews.documents.pdf.geometry import Row, Span, rows_of

from ...dates import find_period, find_range, is_only_dates
from ...phrases import (
    could_be_town,
    heading_section,
    is_annotation,
    is_organisation,
    is_title,
    is_unmistakable_heading,
)
from ...vocabulary import key, meanings

_ALIGNED = 12.0
_DEEPEST_NESTING = 6


@dataclass(frozen=True, slots=True)
class Block:
    rows: list[Row]
    starts_column: bool = False


@dataclass(frozen=True, slots=True)
class _Gutter:
    x: float
    start: int
    rows: list[Row]

    @property
    def left(self) -> list[Span]:
        return [span for row in self.rows for span in row if span.left < self.x]

    @property
    def right(self) -> list[Span]:
        return [span for row in self.rows for span in row if span.left >= self.x]

    @property
    def edge(self) -> list[Span]:
        return [span for span in self.right if span.left < self.x + _ALIGNED]


def split_columns(spans: list[Span], starts_column: bool = False, depth: int = 0) -> list[Block]:
    """Blocks of one column each, in reading order."""
    rows = rows_of(spans)
    gutters = filter(_divides_columns, _gutters(rows)) if depth < _DEEPEST_NESTING else ()
    gutter = max(gutters, key=_strength, default=None)
    if gutter is None:
        return [Block(rows, starts_column)] if rows else []
    above = [span for row in rows[: gutter.start] for span in row]
    below = [span for row in rows[gutter.start + len(gutter.rows) :] for span in row]
    first = split_columns(above + gutter.left, starts_column, depth + 1)
    return (
        first
        + split_columns(gutter.right, True, depth + 1)
        + split_columns(below, False, depth + 1)
    )


def _gutters(rows: list[Row]) -> Iterator[_Gutter]:
    margin = min((row[0].left for row in rows), default=0.0) + 4 * _ALIGNED
    for x in sorted({int(span.left) - 1 for row in rows for span in row if span.left > margin}):
        for run in _clear_runs(rows, x):
            if gutter := _trimmed(rows, run, x):
                yield gutter


def _clear_runs(rows: list[Row], x: float) -> Iterator[list[int]]:
    """Each stretch of rows that leaves `x` clear, and then each section of that stretch."""
    crossed = [any(span.left < x < span.right for span in row) for row in rows]
    for is_crossed, indexes in groupby(range(len(rows)), key=crossed.__getitem__):
        if is_crossed:
            continue
        run = list(indexes)
        yield run
        for is_heading, section in groupby(run, key=lambda n: _is_heading(rows[n][0])):
            if not is_heading:
                yield list(section)


def _trimmed(rows: list[Row], run: list[int], x: float) -> _Gutter | None:
    """Without the full-width rows at either end that merely happen to leave the gutter clear."""
    used = [n for n in run if any(s.left >= x and not is_annotation(s.text) for s in rows[n])]
    if len(used) < 2:
        return None
    start, end = next((n for n in used if _opens_column(rows[n], x)), used[0]), run[-1] + 1
    while start > run[0] and rows[start - 1][0].left >= x:
        start -= 1
    if end < len(rows):
        end = max((n for n in range(used[-1] + 1, end) if _is_heading(rows[n][0])), default=end)
    if start > run[0] and _is_heading(rows[start - 1][0]) and len(rows[start - 1]) == 1:
        start -= 1
    return _Gutter(x, start, rows[start:end])


def _opens_column(row: Row, x: float) -> bool:
    """Unlike the right-aligned end of a full-width row."""
    first = next(span for span in row if span.left >= x)
    return (
        first is row[0]
        or first.left < x + _ALIGNED
        or first.size > row[0].size
        or _is_heading(first)
    )


def _strength(gutter: _Gutter) -> tuple[bool, int, int]:
    return any(map(_is_heading, gutter.edge)), len(gutter.rows), len(gutter.edge)


def _divides_columns(gutter: _Gutter) -> bool:
    left, right = gutter.left, gutter.right
    if not gutter.edge or _is_margin(left, right):
        return False
    if all(_is_heading(span) or is_annotation(span.text) for span in right):
        return False
    if _has_sections(right):
        return any(map(_is_heading, left)) or (len(left) > 2 and _heads_own_text(right))
    if _holds_entry(left) and _holds_entry(right) and not any(map(_is_heading, left[1:])):
        return True
    if _is_margin(right, left) or len(left) < 2:
        return False
    is_grid = _flows(left) and _flows(right) and not any(map(_is_heading, left[1:]))
    return is_grid or _is_independent(gutter) or _lists_beside_roles(gutter)


def _has_sections(side: list[Span]) -> bool:
    headings = [span for span in side if _is_heading(span)]
    return bool(headings) and (
        headings[0] is side[0] or any(is_unmistakable_heading(span.text) for span in headings)
    )


def _heads_own_text(side: list[Span]) -> bool:
    """Unlike headings that are centred over the full width of the page."""
    return any(
        _is_heading(heading) and not _is_heading(text) and _are_aligned(heading, text)
        for index, heading in enumerate(side)
        for text in side[index + 1 : index + 4]
    )


def _are_aligned(heading: Span, text: Span) -> bool:
    off_centre = abs(heading.left + heading.right - text.left - text.right) / 2
    edges = abs(heading.left - text.left), abs(heading.right - text.right)
    return min(edges) < 3 * _ALIGNED or off_centre < _ALIGNED


def _holds_entry(side: list[Span]) -> bool:
    """Whether it opens with a role of its own, as a card in a grid does."""
    opening = [span for span in side if not _is_heading(span)][:4]
    return (
        any(is_only_dates(span.text) and find_range(span.text) for span in opening)
        and any(span.bold and not is_annotation(span.text) for span in opening[:2])
        and all(abs(span.left - opening[0].left) < _ALIGNED for span in opening)
    )


def _is_margin(side: list[Span], other: list[Span]) -> bool:
    """Whether one side only labels the other, with headings, dates, places or field names."""
    content = [span for span in side if not _is_heading(span)]
    if len(content) < len(side) and content and _has_sections(other):
        return False
    notes = sum(is_annotation(s.text) or key(s.text) in meanings("labels") for s in content)
    towns = sum(
        is_only_dates(below.text) and could_be_town(span.text) and not is_annotation(span.text)
        for span, below in pairwise(content)
        if abs(span.right - below.right) < 1 < abs(span.left - below.left)
    )
    return (notes + towns) * 2 >= len(content)


def _is_heading(span: Span) -> bool:
    return (span.bold or not span.text[0].islower()) and heading_section(span.text) is not None


def _flows(side: list[Span]) -> bool:
    """Whether it holds a list or a paragraph, which a table's neighbouring cell would cut."""
    return sum(split_bullet(span.text)[0] or span.text[0].islower() for span in side) > 1


def _is_independent(gutter: _Gutter) -> bool:
    """In a table, most rows of one side have a partner on the other."""
    only_left = sum(row[-1].left < gutter.x for row in gutter.rows)
    only_right = sum(row[0].left >= gutter.x for row in gutter.rows)
    shared = len(gutter.rows) - only_left - only_right
    dates = sum(is_annotation(span.text) for span in gutter.left)
    return min(only_left, only_right) > max(shared, 1) and dates * 4 < len(gutter.left)


def _lists_beside_roles(gutter: _Gutter) -> bool:
    """Whole roles on one side and, on the other, items that could be no part of them."""
    roles = sum(bool(find_period(span.text)) and is_title(span.text) for span in gutter.left)
    return (
        roles > 0
        and len(gutter.edge) == len(gutter.right)
        and not any(
            find_period(span.text) or is_organisation(span.text) or is_annotation(span.text)
            for span in gutter.right
        )
    )
