"""Read the figures of a text, in digits or words, each with what it measures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile

from .wording import Hit, Word, Wording, content_of

_GROUPED = re.compile(r"([1-9]\d{0,2}(?:([., ])\d{3})(?:\2\d{3})*)(?:[.,](\d+))?")
_DECIMAL = re.compile(r"\d+(?:[.,]\d+)?")
_MONTH_FIRST = re.compile(r"(?:0?[1-9]|1[0-2])[/-](?:19|20)\d\d")
_MONTH_LAST = re.compile(r"(?:19|20)\d\d[/-](?:0[1-9]|1[0-2])")
_YEAR = re.compile(r"(?:19[5-9]|20\d)\d")
_HUNDRED = 100
_LONGEST_NOUN = 3
_LONGEST_AMOUNT = 24

YEAR, MONTH = "calendar year", "calendar month"


@dataclass(frozen=True)
class Figure:
    """`value` is text where it is no amount: "dozens", or the version "3.11.2".

    `role` tells apart what something went from, what it went to, and what it changed by.
    """

    value: Fraction | str
    unit: str
    start: int
    end: int
    bound: Hit | None = None
    counted: Sequence[Word] = ()
    may_be_an_article: bool = False
    role: str = ""

    @property
    def is_date(self) -> bool:
        return self.unit in (YEAR, MONTH)


def figures_in(wording: Wording) -> list[Figure]:
    figures = [_with_role(figure, wording) for figure in _scan(wording)]
    for at in range(1, len(figures)):
        first, second = figures[at - 1], figures[at]
        is_next = second.start - first.end <= _LONGEST_NOUN and first.role != "to"
        if is_next and wording.ending("to", second.start):
            figures[at - 1 : at + 1] = (
                _range_end(first, second, "from"),
                _range_end(second, first, "to"),
            )
    return figures


def _with_role(figure: Figure, wording: Wording) -> Figure:
    roles = (role for role in ("to", "by") if figure.unit and wording.ending(role, figure.start))
    return replace(figure, role=next(roles, ""))


def _range_end(figure: Figure, other: Figure, role: str) -> Figure:
    """The ends share their unit: "from 9 days to 4"."""
    is_bare = not figure.unit and all(noun.place < figure.start for noun in figure.counted)
    if is_bare and not other.is_date:
        figure = replace(figure, unit=other.unit, counted=other.counted)
    return replace(figure, role=role)


def _scan(wording: Wording) -> Iterator[Figure]:
    place = 0
    while place < len(wording.words):
        figure = _month(wording, place) or _fixed(wording, place) or _amount(wording, place)
        if figure:
            yield figure
        place = figure.end if figure else place + 1


def _month(wording: Wording, place: int) -> Figure | None:
    if hit := wording.starting("months", place):
        is_modal = wording.words[place].written == "may"
        return None if is_modal else Figure(Fraction(hit.group), MONTH, place, hit.end)
    around = ((_MONTH_FIRST, place, place + 2), (_MONTH_LAST, place - 1, place + 1))
    for pattern, start, end in around:
        is_inside = start >= 0 and end <= len(wording.words)
        if is_inside and pattern.fullmatch(wording.quote(start, end)):
            return Figure(Fraction(wording.words[place].written), MONTH, place, place + 1)
    return None


def _fixed(wording: Wording, place: int) -> Figure | None:
    """A word that holds both value and unit: "doubled", "a third", "hundreds"."""
    if not (hit := wording.starting("fixed_figures", place)):
        return None
    value, _, unit = hit.group.partition(" ")
    counted = () if unit else _counted(wording, place, hit.end)
    return Figure(_parsed(value), unit, place, hit.end, _bound(wording, place, hit.end), counted)


def _amount(wording: Wording, place: int) -> Figure | None:
    value, end = _number(wording, place)
    if end == place:
        return None
    first = wording.words[place]
    is_one = end == place + 1 and first.is_listed("articles")
    sign = wording.ending("currencies", place)
    after = end + bool(wording.starting("unit_links", end))
    unit = sign or wording.starting("currencies", after) or wording.starting("units", after)
    start = sign.start if sign else place
    if unit:
        end = max(end, unit.end)
        is_article = is_one and not wording.ending("before_a_duration", place)
        return Figure(value, unit.group, start, end, _bound(wording, start, end), (), is_article)
    if _YEAR.fullmatch(first.written) and end == place + 1:
        return Figure(value, YEAR, place, end)
    bound, counted = _bound(wording, place, end), _counted(wording, place, end)
    return Figure(value, "", place, end, bound, counted, is_one)


def _number(wording: Wording, place: int) -> tuple[Fraction | str, int]:
    """The number that starts at a place, and the place after it."""
    total = part = Fraction(0)
    end = place
    if wording.words[place].written[0].isdecimal():
        digits, end = _parsed(wording.words[place].written), place + 1
        if isinstance(digits, str):
            return digits, end
        part = digits
    while True:
        scale = wording.starting("scales", end)
        if scale and (end > place or len(wording.words[end].written) > 2):
            factor, end = Fraction(scale.group), scale.end
            if factor == _HUNDRED:
                part = (part or 1) * factor
            elif factor > total:
                total, part = (total + part or 1) * factor, Fraction(0)
            else:
                total, part = total + part * factor, Fraction(0)
        elif word := _next_number_word(wording, end, total + part, is_first=end == place):
            part, end = part + Fraction(word.group), word.end
        else:
            return total + part, end


def _next_number_word(wording: Wording, at: int, so_far: Fraction, is_first: bool) -> Hit | None:
    """ "Five" goes on from "twenty" and from "treinta y", but not from "four"."""
    if is_first:
        return wording.starting("numbers", at)
    word = wording.starting("numbers", at + bool(wording.starting("number_links", at)))
    if not word or wording.words[at - 1].written[0].isdecimal():
        return None
    is_article = wording.words[word.start].is_listed("articles") and not 20 <= so_far % 100 <= 90
    return word if so_far and not is_article and so_far % 10 ** len(word.group) == 0 else None


def _parsed(written: str) -> Fraction | str:
    """Either mark groups thousands where three digits follow it, as usage varies in Spanish."""
    if len(written) > _LONGEST_AMOUNT:
        return written
    if grouped := _GROUPED.fullmatch(written):
        return Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return Fraction(written.replace(",", ".")) if _DECIMAL.fullmatch(written) else written


def _bound(wording: Wording, start: int, end: int) -> Hit | None:
    is_compound = wording.text[: wording.words[start].start].endswith("-")
    before = None if is_compound else wording.ending("bounds", start)
    return before or wording.starting("bounds_after", end)


def _counted(wording: Wording, start: int, end: int) -> list[Word]:
    """The noun after a figure or, as in "a team of five", the one before it."""
    end += bool(wording.starting("unit_links", end))
    following = wording.words[end : end + _LONGEST_NOUN]
    nouns = list(takewhile(lambda word: content_of([word]), following))
    if wording.ending("of", start):
        nouns += content_of(wording.words[max(start - 2, 0) : start])
    return nouns
