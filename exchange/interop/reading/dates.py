"""Dates as programs and people write them. Whether 01/02 is in January is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from email.utils import parsedate_to_datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from interviews.cvs.reading.vocabulary import meanings
from skillmemory.language.folding import fold

_CLOCK = re.compile(
    r"[t, ]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\.?)? ?(z|utc|gmt)?$"
)
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)")
_SPREADSHEET_DAYS = re.compile(r"[3-6]\d{4}(?:\.\d+)?")
_UNIX_SECONDS = re.compile(r"(\d{10})(?:\d{3}|\.\d+)?")
_JULIAN_DAYS = re.compile(r"24[4-9]\d{4}(?:\.\d+)?")
_AS_IN_MAIL = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun),? .*\d:\d\d:\d\d [+-]?\d{4}")
_JULIAN_UNIX_EPOCH = 2_440_587.5
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_LONGEST = 60
_FIRST_YEAR = 1970


class DateOrder(models.TextChoices):
    DAY_FIRST = "day-first", _("Day first: 01/02 is 1 February")
    MONTH_FIRST = "month-first", _("Month first: 01/02 is 2 January")


class AmbiguousDates(Refusal):
    def __init__(self, place: str, written: str) -> None:
        message = gettext(
            "%(place)s: “%(date)s” could start with the day or with the month. "
            "Say which comes first, or write dates as 2024-02-01."
        )
        super().__init__(message % {"place": place, "date": written})


def order_of(dates: Iterable[tuple[str, str]]) -> str:
    """The order that a file's (place, date) pairs prove: 25/03/2024 settles all the others."""
    proved, doubtful = set(), []
    for place, written in dates:
        readings = {order: parse(written, order) for order in DateOrder.values}
        possible = [order for order, moment in readings.items() if moment]
        if len(possible) == 1:
            proved.update(possible)
        elif len(set(readings.values())) > 1:
            doubtful.append((place, written))
    if doubtful and len(proved) != 1:
        raise AmbiguousDates(*doubtful[0])
    return proved.pop() if len(proved) == 1 else ""


def looks_like_a_date(written: str) -> bool:
    return parse(written) is not None


def parse(written: str, order: str = "") -> datetime | None:
    """Without an order, any that makes a real date. Without a zone, the current one."""
    if not written or len(written) > _LONGEST:
        return None
    for tried in [order] if order else DateOrder.values:
        with suppress(ValueError, OverflowError):
            moment = _parse(fold(written), tried)
            if moment.year >= _FIRST_YEAR:
                return moment if moment.tzinfo else timezone.make_aware(moment)
    return None


def _parse(written: str, order: str) -> datetime:
    if _SPREADSHEET_DAYS.fullmatch(written):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(written) * 86_400))
    if seconds := _UNIX_SECONDS.fullmatch(written):
        return datetime.fromtimestamp(int(seconds[1]), UTC)
    if _JULIAN_DAYS.fullmatch(written):
        return datetime.fromtimestamp(round((float(written) - _JULIAN_UNIX_EPOCH) * 86_400), UTC)
    if _AS_IN_MAIL.fullmatch(written):
        return parsedate_to_datetime(written)
    with suppress(ValueError):
        return datetime.fromisoformat(written.upper())
    if clock := _CLOCK.search(written):
        return datetime.combine(_day(written[: clock.start()], order), _time(clock))
    return datetime.combine(_day(written, order), time())


def _time(clock: re.Match[str]) -> time:
    hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
    if half := clock[4]:
        hour = hour % 12 + (12 if half == "p" else 0)
    return time(hour, minute, second, tzinfo=UTC if clock[5] else None)


def _day(written: str, order: str) -> date:
    if found := _YEAR_FIRST.fullmatch(written):
        year, month, day = map(int, found.groups())
    elif found := _YEAR_LAST.fullmatch(written):
        day, month, year = map(int, found.groups())
        if order == DateOrder.MONTH_FIRST:
            day, month = month, day
    else:
        # The last name, since "mar" is also short for Tuesday in Spanish.
        months = meanings("months")
        *_earlier, month = (int(months[w]) for w in re.findall("[a-z]+", written) if w in months)
        day, year = map(int, re.findall(r"\d+", written))
        if day > 31:
            day, year = year, day
    return date(year + 2000 if year < 100 else year, month, day)
