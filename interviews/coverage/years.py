"""Check years of experience against the dates of roles."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from interviews.coverage.passages import Passage
from interviews.coverage.roles import Role
from interviews.coverage.sightings import Statement
from interviews.coverage.verdicts import ConditionCheck
from interviews.coverage.vocabulary import terms
from interviews.postings.conditions.subjects import number_of, odd_months, subject_of

_ISO_DATE = re.compile(r"(\d{4})(?:-(\d\d))?")

__all__ = ["check_years", "odd_months", "subject_of"]


def check_years(
    statements: Sequence[Statement],
    roles: Sequence[Role],
    relevant: Collection[Passage] | None,
    minimum: int | None,
    or_equivalent: bool,
    today: date,
    months: int = 0,
) -> ConditionCheck:
    """`relevant` holds the passages that show the subject, or is None if any work counts."""
    if minimum is None:
        return ConditionCheck(None)
    least = minimum * 12 + months
    for statement in statements:
        is_relevant = relevant is None or statement.passage in relevant
        if is_relevant and any(years * 12 >= least for years in _stated_years(statement)):
            return ConditionCheck(True, statement.passage.quote)
    paid = [role for role in roles if role.is_paid]
    counted = [r for r in paid if relevant is None or any(p.role is r for p in relevant)]
    line = next((s.passage.quote for s in statements if s.passage.role in counted), "")
    if len(_months(counted, today, generously=False)) >= least:
        return ConditionCheck(True, line)
    is_all_dated = bool(paid) and all(_ISO_DATE.match(role.start) for role in roles)
    says_more = any(years * 12 >= least for s in statements for years in _stated_years(s))
    falls_short = is_all_dated and len(_months(roles, today, generously=True)) < least
    return ConditionCheck(False if falls_short and not (or_equivalent or says_more) else None, line)


def _stated_years(statement: Statement) -> Iterator[int]:
    """ "Eight years of experience" and "5 años como soldador", but not "aged 30 years"."""
    sentence = statement.sentence
    for place, word in enumerate(sentence.words):
        years = number_of(sentence.word(place - 1))
        if word in terms("year_words") and years is not None and statement.claims([place]):
            is_a_fraction = sentence.gap(place - 1) in (".", ",")
            nearby = sentence.words[max(place - 4, 0) : place + 5]
            is_a_career = sentence.word(place + 1) in terms("career_links")
            if not is_a_fraction and (is_a_career or terms("career_words").intersection(nearby)):
                yield years


def _months(roles: Sequence[Role], today: date, *, generously: bool) -> set[int]:
    """A set, so that overlaps count once. A bare year is its middle, or generously all of it."""
    now = today.year * 12 + today.month
    months: set[int] = set()
    for role in roles:
        first = _month(role.start, usual=1 if generously else 7)
        last = _month(role.end, usual=12 if generously else 6) if role.end else now
        if first and last:
            months.update(range(first, min(last, now) + 1))
    return months


def _month(iso: str, usual: int) -> int | None:
    match = _ISO_DATE.match(iso)
    return int(match[1]) * 12 + int(match[2] or usual) if match else None
