"""Dates and ranges as people write them: "ene. 2019 - actualidad", "03/2018-06/2020"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from skillmemory.language.folding import fold

from .vocabulary import any_of, is_one_of, meanings

_CENTURY_PIVOT = 50
_MONTHS = meanings("months")
_YEAR = r"(?:19[5-9]\d|20[0-4]\d)(?!\d)"
_NUMBER = r"(?:1[0-2]|0?[1-9])"
_NAME = rf"(?:{any_of('months')}|{any_of('seasons')})(?![a-z])\.?"
_DATE = (
    rf"(?:(?:\d\d? de |\d\d? (?=[a-z]))?{_NAME}(?: \d\d?,)?(?:,? del? |,? ?| ?[/-] ?){_YEAR}"
    rf"|{_NAME}(?: ?['’]|[ /-])\d\d(?![\d,%])"
    rf"|(?:\d\d?[/.-]\d\d?[/.-]|{_NUMBER} ?/ ?|{_NUMBER}[.-]){_YEAR}"
    rf"|{_YEAR}[/.-](?:1[0-2]|0[1-9])(?:[/.-][0-3]\d(?![\d/]))?(?![\d/])"
    rf"|{_YEAR}[/-]{_NAME}(?!,? ?\d| del? \d)"
    rf"|{_YEAR})"
)
_SHORT_DATE = r"(?:1[0-2]|0[1-9])/\d\d(?![\d/])"
_LINK = rf"(?:\s*[-–—―~→/]+\s*|\s+(?:{any_of('range_links')}|y|and)\s+)"
_PRESENT = rf"(?:{any_of('present')})\b"
_UNIT = rf"\d+ (?:{any_of('durations')})\b"
_DURATION = rf"{_UNIT}(?:(?:,| y| and)? {_UNIT})?"
_PERIOD = re.compile(
    rf"(?<![\w$€£@/#+])(?<!\d[.,])(?<!iso )"
    rf"(?:(?P<opener>{any_of('range_openers')}):? |(?:{any_of('date_prefixes')}) )?"
    rf"(?P<start>{_DATE}|(?:{_NAME}|{_SHORT_DATE})(?={_LINK}(?:{_DATE}|{_SHORT_DATE}))"
    rf"|{_SHORT_DATE}(?={_LINK}{_PRESENT}))"
    rf"(?:(?:{_LINK}| (?={_NAME}))(?P<end>{_DATE}|{_SHORT_DATE})"
    rf"|[-–/](?P<end_year>\d\d)(?!\d)"
    rf"|(?P<present>(?:{_LINK}| )(?:a |en )?{_PRESENT}| ?[-–—](?=\s*(?:$|\))|\t)))?"
    rf"(?![\w@%])(?:[\s·,]*(?:\({_DURATION}\)|{_DURATION}(?=$|\t)))?"
)
_UNFINISHED_RANGE = re.compile(rf"{_YEAR}{_LINK}(?:{_NAME}(?: del?)? )?$")
_ONLY_DURATION = re.compile(rf"\(?{_DURATION}\)?")
SEPARATORS = " \t,;:|·•–—-/"


@dataclass(frozen=True, slots=True)
class Period:
    """A range, or a lone date that both starts and ends it. A current period has no end."""

    start: str
    end: str
    is_range: bool
    before: str
    after: str

    @property
    def rest(self) -> str:
        """The text around the dates, with a cell break in their place."""
        before, after = self.before.rstrip(SEPARATORS), self.after.lstrip(SEPARATORS + ".")
        if before.endswith(("(", "[")) and after.startswith((")", "]")):
            before, after = before[:-1].rstrip(SEPARATORS), after[1:].lstrip(SEPARATORS + ".")
        elif before.count("(") > before.count(")") and ")" in after:
            return f"{before} {after}".replace(" )", ")").replace("( ", "(")
        return f"{before}\t{after}".strip()


@lru_cache(maxsize=4096)
def find_period(text: str) -> Period | None:
    """The first range in the text, or else its first date."""
    first = None
    for match in _PERIOD.finditer(_fold_in_place(text)):
        if match["end"] or re.search(r"\d", match["start"]):
            if _is_range(match):
                return _period(match, text)
            first = first or match
    return _period(first, text) if first else None


def find_range(text: str) -> Period | None:
    period = find_period(text)
    return period if period and period.is_range else None


def without_period(text: str) -> str:
    period = find_period(text)
    return period.rest if period else text


def is_unfinished_range(text: str) -> bool:
    """Whether a line broke in the middle of a range, as in "2019 - March"."""
    return bool(_UNFINISHED_RANGE.search(f"{fold(text[-30:])} "))


def is_present(text: str) -> bool:
    return is_one_of("present", text)


def is_duration(text: str) -> bool:
    return bool(_ONLY_DURATION.fullmatch(fold(text)))


def is_only_dates(text: str) -> bool:
    return not without_period(text) or is_present(text) or is_duration(text)


def _fold_in_place(text: str) -> str:
    """Folded character for character, so that offsets hold for the original."""
    if text.isascii():
        return text.lower()
    return "".join(fold(character)[:1] or " " for character in text)


def _is_range(match: re.Match[str]) -> bool:
    return any(match.group("end", "end_year", "present", "opener"))


def _period(match: re.Match[str], text: str) -> Period:
    end = _iso(match["end"]) if match["end"] else ""
    start = _iso(match["start"], end)
    if match["end_year"]:
        end = _full_year(match["end_year"])
    is_range = _is_range(match)
    return Period(
        start, end if is_range else start, is_range, text[: match.start()], text[match.end() :]
    )


def _iso(date: str, end: str = "") -> str:
    """A month alone, as in "June - August 2020", takes its year from the end of the range."""
    numbers = re.findall(r"\d+", date)
    names = re.findall(r"[a-z]{3,}", date)
    month = int(_MONTHS.get(names[0], 0)) if names else _month_among(numbers)
    if numbers:
        year = next((n for n in numbers if len(n) == 4), None) or _full_year(numbers[-1])
    else:
        year = str(int(end[:4]) - (month > int(end[5:] or 12)))
    return f"{year}-{month:02}" if month else year


def _month_among(numbers: list[str]) -> int:
    """Zero if there is none, or if day and month could be either way round."""
    if len(numbers[0]) == 4:
        return int(numbers[1]) if numbers[1:] else 0
    candidates = {int(number) for number in numbers[:-1] if 1 <= int(number) <= 12}
    return candidates.pop() if len(candidates) == 1 else 0


def _full_year(digits: str) -> str:
    return f"{20 if int(digits) < _CENTURY_PIVOT else 19}{digits}"
