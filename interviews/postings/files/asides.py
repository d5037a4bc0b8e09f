"""Know the rows of a table that are about the table: totals, units and footnotes."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from skillmemory.language.folding import words

from .rows import PostingRow
from .vocabulary import begins_with, listed, meaning_of, phrases

_LONGEST_REMARK = 120
_MOST_WORDS_IN_A_FIGURE = 6
_BRACKETS = ("()", "[]")


def why_left_out(posting: PostingRow, cells: Sequence[str]) -> str:
    """Empty for a posting, even one without text. `cells` are those that the row fills."""
    if len(posting.text) > _LONGEST_REMARK or posting.url:
        return ""
    if _sums_up(posting, cells):
        return _("This row holds totals, not a posting.")
    if _gives_units(posting, cells) or _is_footnote(cells):
        return _("This row explains the table or its columns, and is not a posting.")
    return ""


def _sums_up(posting: PostingRow, cells: Sequence[str]) -> bool:
    """ "Total Rewards Analyst" is a job, and "Total" an employer."""
    if _is_total(posting.title):
        return len(posting.text.split()) <= _MOST_WORDS_IN_A_FIGURE
    has_label = any(map(_is_total, cells[:2]))
    return has_label and not _beyond_counting(f"{posting.title} {posting.text}")


def _is_total(cell: str) -> bool:
    if len(cell) > _LONGEST_REMARK:
        return False
    return not listed("totals").isdisjoint(words(cell)) and not _beyond_counting(cell)


def _beyond_counting(text: str) -> set[str]:
    said = {word for word in words(text) if not word[0].isdigit()}
    return said.difference(*map(listed, ("totals", "beside_totals", "fillers", "units")))


def _gives_units(posting: PostingRow, cells: Sequence[str]) -> bool:
    if not all(map(_is_unit, filter(None, (posting.title, posting.text)))):
        return False
    return sum(map(_is_unit, cells)) * 2 > len(cells)


def _is_unit(cell: str) -> bool:
    """As "€/year" and "(free text)" are, or the header again in other words."""
    if len(cell) > _LONGEST_REMARK:
        return False
    if cell[0] + cell[-1] in _BRACKETS or meaning_of(cell):
        return True
    return listed("units").issuperset(said) if (said := words(cell)) else cell in "€$£%"


def _is_footnote(cells: Sequence[str]) -> bool:
    """ "Source Inspector" is a job."""
    if len(cells) != 1:
        return False
    label, colon, _rest = cells[0][:_LONGEST_REMARK].partition(":")
    said = words(label)
    is_dated = any(map(str.isdigit, label)) and begins_with("footnotes", said)
    return is_dated or (bool(colon) and said in phrases("footnotes"))
