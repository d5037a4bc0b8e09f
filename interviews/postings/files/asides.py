"""Know the rows of a table that are about the table: totals, units and footnotes."""

import re
from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from skillmemory.language.folding import words

from .rows import PostingRow
from .vocabulary import begins_with, listed, meaning_of, phrases

_LONGEST_REMARK = 120
_WORDS_IN_A_COUNT = 2
_MOST_CLOSING_ROWS = 20
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def with_asides_marked(
    rows: Iterable[tuple[PostingRow, Sequence[str]]], width: int
) -> Iterator[PostingRow]:
    """Each row comes with its cells. One that may be a footnote waits to see if the table ends."""
    waiting: list[tuple[PostingRow, PostingRow]] = []
    for place, (posting, cells) in enumerate(rows):
        within = at_end = posting
        if len(posting.text) <= _LONGEST_REMARK and not (posting.url or posting.problem):
            filled = [cell for cell in cells if cell]
            if _sums_up(posting, filled):
                within = at_end = _totals(posting)
            elif width > 1 and place == 0 and _gives_units(posting, filled):
                within = at_end = _remark(posting)
            elif width > 1 and len(filled) == 1:
                if _is_a_number(posting.text):
                    at_end = _totals(posting)
                elif (cells[0] or not posting.text) and _is_footnote(filled[0]):
                    at_end = _remark(posting)
        waiting.append((within, at_end))
        if not at_end.is_left_out or len(waiting) > _MOST_CLOSING_ROWS:
            yield from (row for row, _at_end in waiting)
            waiting.clear()
    yield from (row for _within, row in waiting)


def _totals(row: PostingRow) -> PostingRow:
    note = _("This row holds totals, not a posting.")
    return PostingRow(title=row.title, source=row.source, problem=note, is_left_out=True)


def _remark(row: PostingRow) -> PostingRow:
    note = _("This row explains the table or its columns, and is not a posting.")
    return PostingRow(title=row.title, source=row.source, problem=note, is_left_out=True)


def _sums_up(posting: PostingRow, cells: Sequence[str]) -> bool:
    """ "Total Rewards Analyst" and "Media" are jobs, and "Total" an employer."""
    if not (label := next(filter(_begins_a_total, cells[:2]), "")):
        return False
    names = [part for part in (posting.title, posting.company, posting.text) if part != label]
    if not all(map(_is_a_figure, names)):
        return False
    says_total = "total" in label.lower()
    if _beyond_counting(label):
        return says_total and _is_a_number(posting.text)
    return says_total or any(map(str.isdigit, "".join(cells)))


def _is_a_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def _is_a_figure(cell: str) -> bool:
    """As "2 firms" is, and an empty cell."""
    said = words(cell)
    is_counted = len(said) == _WORDS_IN_A_COUNT and said[0].isdigit()
    return is_counted or not _beyond_counting(cell)


def _begins_a_total(cell: str) -> bool:
    if len(cell) > _LONGEST_REMARK or listed("totals").isdisjoint(said := words(cell)):
        return False
    return said[0] in listed("totals") or not _beyond_counting(cell)


def _beyond_counting(text: str) -> set[str]:
    said = {word for word in words(text) if not word[0].isdigit()}
    return said.difference(*map(listed, ("totals", "beside_totals", "fillers", "units")))


def _gives_units(posting: PostingRow, cells: Sequence[str]) -> bool:
    named = [part for part in (posting.title, posting.text) if part]
    if not all(map(_is_unit, named)) or (named and len(cells) == 1):
        return False
    return sum(map(_is_unit, cells)) * 2 > len(cells)


def _is_unit(cell: str) -> bool:
    """As "€/year" and "(free text)" are, or the header again in other words."""
    if len(cell) > _LONGEST_REMARK:
        return False
    if _BRACKETED.fullmatch(cell) or meaning_of(cell):
        return True
    return listed("units").issuperset(said) if (said := words(cell)) else cell in "€$£%"


def _is_footnote(cell: str) -> bool:
    """ "Source Inspector" is a job."""
    label, colon, _rest = cell[:_LONGEST_REMARK].partition(":")
    said = words(label)
    is_dated = any(map(str.isdigit, label)) and begins_with("footnotes", said)
    return (
        is_dated or said in phrases("last_lines") or (bool(colon) and said in phrases("footnotes"))
    )
