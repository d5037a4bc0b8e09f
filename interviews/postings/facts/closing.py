"""Read the last day to apply. A date with no year, or whose order is in doubt, is left out."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache

from babel.dates import get_month_names

from interviews.postings.facts.vocabulary import phrases
from skillmemory.language.folding import fold
from skillmemory.language.sentences import Sentence
from skillmemory.language.word_lists import LANGUAGES

_EPOCH = re.compile(r"(1\d{9}|2\d{9})(?:\d{3})?(?:\.0)?")
_DATE = re.compile(
    r"\b(?P<iso>20\d\d-\d\d-\d\d)"
    r"|\b(?P<first>\d\d?)[/.-](?P<second>\d\d?)[/.-](?P<year>20\d\d)\b"
    r"|\b(?P<day>\d\d?)(?:st|nd|rd|th)?(?: de| of)?"
    r" (?P<month>[^\W\d]{3,10})\.?,?(?: del?)? (?P<of>20\d\d)\b"
    r"|\b(?P<name>[^\W\d]{3,10})\.? (?P<number>\d\d?)(?:st|nd|rd|th)?,? (?P<in>20\d\d)\b",
    re.IGNORECASE,
)
_YEAR = re.compile(r"20\d\d")
_MONTHS_IN_A_YEAR = 12
_REACH = 70


def date_in(value: str, language: str) -> str:
    """As an ISO date."""
    if epoch := _EPOCH.fullmatch(value):
        return datetime.fromtimestamp(int(epoch[1]), UTC).date().isoformat()
    found = _DATE.search(value)
    return _read(found, language) if found else ""


def closing_in_prose(text: str, language: str) -> str:
    for year in _YEAR.finditer(text):
        found = _DATE.search(text, max(year.start() - _REACH // 3, 0), year.end() + len("-12-31"))
        lead = text[max(found.start() - _REACH, 0) : found.start()] if found else ""
        if found and any(
            Sentence(lead.rpartition(". ")[2], language).find(phrases("closing_cues"))
        ):
            return _read(found, language)
    return ""


def _read(found: re.Match[str], language: str) -> str:
    with suppress(ValueError, KeyError):
        if found["iso"]:
            return date.fromisoformat(found["iso"]).isoformat()
        if not found["year"]:
            month = _months()[fold(found["month"] or found["name"])]
            day = int(found["day"] or found["number"])
            return date(int(found["of"] or found["in"]), month, day).isoformat()
        day, month = int(found["first"]), int(found["second"])
        if month > _MONTHS_IN_A_YEAR:
            day, month = month, day
        if language != "en" or day > _MONTHS_IN_A_YEAR or day == month:
            return date(int(found["year"]), month, day).isoformat()
    return ""


@cache
def _months() -> dict[str, int]:
    return {
        fold(name).rstrip("."): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }
