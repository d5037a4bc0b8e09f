"""Turn a record's values into an answer, or say why it cannot be one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.refusals import Refusal
from skillmemory.language.folding import label_key
from skillmemory.language.levels import Level
from skillmemory.language.typed import one_line, tidy
from skillmemory.models import MAX_ANSWER_LENGTH
from skillmemory.statements import checked_text
from skillmemory.taxonomy.identity import check_wording
from skillmemory.taxonomy.models import MAX_NAME_LENGTH

from . import dates
from .records import Contents, Record
from .stances import stance_named, suggest_stance

_COUNT = re.compile(r"([0-9]{1,6})(?:[.,]00?)?")
# "3.000" may be three.
_THOUSANDS = re.compile(r"([1-9][0-9]{0,2})(?: |[.,](?!000))([0-9]{3})")
_NO_VALUE = ("", "na", "nan", "nat", "none", "null")
# A date written in another time zone may be a little ahead of ours.
_SLACK = timedelta(days=1)
_MOST_NOTES = 5


@dataclass(frozen=True)
class Entry:
    place: str
    wording: str
    text: str
    stance: str = ""
    is_stance_suggested: bool = False
    level: str = ""
    created_at: datetime | None = None
    updated_at: datetime | None = None
    usage_count: int = 1
    problem: str = ""


def entries_from(contents: Contents, date_order: str) -> list[Entry]:
    """A date or a count that cannot be read is left out, and `contents.notes` says so."""
    order = date_order or dates.order_of(
        (record.place, one_line(written))
        for record in contents.records
        for written in (record.created_at, record.updated_at)
    )
    passed_over: list[str] = []
    entries = [_entry(record, order, passed_over) for record in contents.records]
    if passed_over:
        summary = ngettext(
            "%(count)d date or count could not be read. Its answer can be imported without it.",
            "%(count)d dates or counts could not be read. "
            "Their answers can be imported without them.",
            len(passed_over),
        )
        contents.notes.extend([summary % {"count": len(passed_over)}, *passed_over[:_MOST_NOTES]])
    return entries


def _entry(record: Record, order: str, passed_over: list[str]) -> Entry:
    entry = Entry(record.place, one_line(record.skill), tidy(record.text))
    try:
        return _completed(entry, record, order, passed_over)
    except Refusal as refusal:
        wording, text = entry.wording[:MAX_NAME_LENGTH], entry.text[:MAX_ANSWER_LENGTH]
        return Entry(record.place, wording, text, problem=str(refusal))


def _completed(entry: Entry, record: Record, order: str, passed_over: list[str]) -> Entry:
    if record.problem:
        raise Refusal(record.problem)
    if entry.wording:
        check_wording(entry.wording)
    stance = _stance(one_line(record.stance))
    if not (checked_text(entry.text) or stance):
        raise Refusal(_("It has no answer."))
    written = {one_line(record.created_at), one_line(record.updated_at)} - {"0"}
    moments, usage_count = [], 1
    for value in filter(_is_given, sorted(written)):
        with _noting_refusal(record.place, passed_over):
            moments.append(_moment(value, order))
    with _noting_refusal(record.place, passed_over):
        usage_count = _count(one_line(record.usage_count))
    return replace(
        entry,
        # A mark such as "?" or "👎" in the stance column may say the opposite of the story.
        stance=stance if one_line(record.stance) else suggest_stance(entry.text, entry.wording),
        is_stance_suggested=not stance,
        level=record.level if record.level in Level.values else "",
        created_at=min(moments, default=None),
        updated_at=max(moments, default=None),
        usage_count=usage_count,
    )


@contextmanager
def _noting_refusal(place: str, notes: list[str]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        notes.append(f"{place}: {refusal}")


def _stance(written: str) -> str:
    stance = stance_named(written)
    if not stance and _is_given(written):
        raise _misread(_("“%(value)s” is not a stance. Use yes, learning or no."), written)
    return stance


def _moment(written: str, order: str) -> datetime:
    moment = dates.parse(written, order)
    if moment is None:
        raise _misread(_("“%(value)s” is not a date. Write it as 2024-02-01."), written)
    if moment > timezone.now() + _SLACK:
        raise _misread(_("The date “%(value)s” is in the future."), written)
    return min(moment, timezone.now())


def _count(written: str) -> int:
    if not _is_given(written):
        return 1
    if count := _COUNT.fullmatch(written):
        return int(count[1])
    if thousands := _THOUSANDS.fullmatch(written):
        return int("".join(thousands.groups()))
    raise _misread(_("“%(value)s” is not a count of uses. Write it as plain digits."), written)


def _is_given(written: str) -> bool:
    return label_key(written) not in _NO_VALUE


def _misread(message: str, written: str) -> Refusal:
    return Refusal(message % {"value": Truncator(written).chars(40)})
