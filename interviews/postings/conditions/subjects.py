"""What a span of years is years of."""

import re
from collections.abc import Sequence

from interviews.postings.conditions.vocabulary import meanings, terms
from skillmemory.language.folding import tokens, words
from skillmemory.language.sentences import function_words

_NUMBER = re.compile(r"(\d{1,2})\+?")
_HALF = re.compile(r"(?<=\d)[.,]5\b| (?:y medio|and a half)\b", re.IGNORECASE)
_CHOICE = re.compile(r"/(?![ao]s?\b)|,|\b(?:or|o|u)\b(?<!/o)", re.IGNORECASE)


def subject_of(condition: str) -> str:
    """ "Payroll" in "3+ years of experience in payroll", and nothing in "in a similar post"."""
    condition = _HALF.sub("", condition)
    unit = _months_as_unit(words(condition))
    telling = [
        token
        for place, token in enumerate(tokens(condition))
        if place != unit and (is_telling(token.word) or condition[token.start : token.end] == "IT")
    ]
    return condition[telling[0].start : telling[-1].end] if telling else ""


def subjects_of(condition: str) -> list[str]:
    """Each option of "3 years in sales or marketing"."""
    return list(filter(None, map(subject_of, options_of(subject_of(condition)))))


def options_of(text: str) -> list[str]:
    return _CHOICE.split(text)


def is_telling(word: str) -> bool:
    empty = (function_words(), *map(terms, ("experience_words", "year_words", "same_post")))
    return number_of(word) is None and not any(word in listed for listed in empty)


def names_the_post(condition: str) -> bool:
    return not terms("same_post").isdisjoint(words(condition))


def takes_students(condition: str) -> bool:
    return not terms("studying").isdisjoint(words(condition))


def odd_months(condition: str) -> int:
    """What a whole number of years leaves out: six of "6 months", "18 months" and "1.5 years"."""
    if _HALF.search(condition):
        return 6
    spelt = words(condition)
    numbers = map(number_of, spelt[: _months_as_unit(spelt) or 0])
    return min((number for number in numbers if number is not None), default=0) % 12


def number_of(word: str) -> int | None:
    if digits := _NUMBER.fullmatch(word):
        return int(digits[1])
    spelt = meanings("numbers").get((word,))
    return int(spelt[0]) if spelt else None


def _months_as_unit(spelt: Sequence[str]) -> int | None:
    """The place of "months" in "6 months", but not of "month" in "2 years of month-end close"."""
    is_counted = False
    for place, word in enumerate(spelt):
        if word in terms("year_words"):
            break
        if is_counted and word in terms("month_words"):
            return place
        is_counted |= number_of(word) is not None
    return None
