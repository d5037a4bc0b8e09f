"""Short entries with a name and perhaps a date: certificates, awards, publications, projects."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from interviews.documents.lines import Line

from ..dates import SEPARATORS, Period, find_period, is_only_dates, without_period
from ..phrases import (
    URL,
    is_capitalised,
    is_organisation,
    is_prose,
    is_title,
    split_outside_brackets,
)
from ..schema import Record
from ..vocabulary import any_of, mentions
from .fragments import parted_by_style, segments, without_full_stop

_ISSUED_BY = re.compile(rf"^(?:{any_of('issued_by')}):? ", re.IGNORECASE)
_EXPIRY = re.compile(rf"\b(?:{any_of('expiry')})[.:]? *$", re.IGNORECASE)
_BEFORE_ISSUER = re.compile(r", | [-–—|·] |(?<=\w{4})\. ")


@dataclass(slots=True)
class _Entry:
    opening: Line
    details: list[Line] = field(default_factory=list)

    @property
    def period(self) -> Period | None:
        dated = [self.opening, *(line for line in self.details if not _describes(line))]
        return next(filter(None, (find_period(line.text) for line in dated)), None)

    @property
    def date(self) -> str:
        period = self.period
        return period.end or period.start if period and not _is_expiry(period) else ""

    @property
    def name(self) -> str:
        text = self.opening.text
        period = find_period(text)
        is_mid_sentence = period and period.before and period.after[1:2].islower()
        stays = is_mid_sentence or (period and _is_expiry(period))
        return (text if stays else without_period(text)).replace("\t", ", ")

    @property
    def notes(self) -> list[str]:
        return [line.display for line in self.details if not is_only_dates(line.text)]


def _is_expiry(period: Period) -> bool:
    return not period.is_range and bool(_EXPIRY.search(period.before[-30:]))


def read_certificates(lines: list[Line], unplaced: list[str]) -> list[Record]:
    certificates: list[Record] = []
    for entry in _entries([parted_by_style(line) for line in lines]):
        notes = [without_period(note).replace("\t", ", ") for note in entry.notes[:1]]
        below = _ISSUED_BY.sub("", notes[0]) if notes else ""
        is_issuer = bool(below) and not is_prose(below)
        unplaced += entry.notes[is_issuer:]
        name, issuer = (entry.name, below) if is_issuer else _name_and_issuer(entry.name)
        certificates.append({"name": name, "issuer": issuer, "date": entry.date})
    return certificates


def _name_and_issuer(text: str) -> tuple[str, str]:
    """ "First Aid, Red Cross", but not "Architect - Associate" or "Word, Excel, Access"."""
    *before, last = split_outside_brackets(_BEFORE_ISSUER, without_full_stop(text)) or [text]
    is_grade = is_title(last) or mentions("levels", last) or last[0].isdigit()
    is_name = is_capitalised(last) and not is_grade and len(before) == 1
    if before and (is_name or is_organisation(last)):
        return text[: text.rindex(last)].rstrip(SEPARATORS + "."), last
    return text, ""


def read_awards(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [
        {"title": entry.name, "date": entry.date, "summary": "\n".join(entry.notes)}
        for entry in _entries(lines)
    ]


def read_publications(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [
        {"name": entry.name, "releaseDate": entry.date, "summary": "\n".join(entry.notes)}
        for entry in _entries(lines)
    ]


def read_projects(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [_project(entry) for entry in _entries(lines)]


def _project(entry: _Entry) -> Record:
    name, *tagline = segments(entry.opening.text) or [entry.name]
    highlights = [line.display for line in entry.details if line.bullet]
    description = [*tagline, *(note for note in entry.notes if note not in highlights)]
    return {
        "name": name,
        "startDate": entry.period and entry.period.start,
        "endDate": entry.period and entry.period.end,
        "description": "\n".join(description),
        "highlights": highlights,
    }


def _entries(lines: list[Line]) -> Iterator[_Entry]:
    entry: _Entry | None = None
    for line, following in zip_longest(lines, lines[1:]):
        if entry and is_only_dates(entry.opening.text) and not entry.details:
            entry = _Entry(line, [entry.opening])
        elif entry and (_belongs_to(entry, line) or _is_subtitle(entry, line, following)):
            entry.details.append(line)
        else:
            yield from [entry] if entry else []
            entry = _Entry(line)
    yield from [entry] if entry else []


def _describes(line: Line) -> bool:
    return line.bullet or (is_prose(line.text) and len(line.text.split()) > 7)


def _belongs_to(entry: _Entry, line: Line) -> bool:
    opening = entry.opening
    if is_only_dates(line.text):
        return entry.period is None
    if opening.bullet or URL.fullmatch(line.text):
        return not line.bullet
    if opening.bold or opening.heading_level:
        return line.bullet or not (line.bold or line.heading_level)
    if find_period(line.text) and entry.period and not line.bullet:
        return False
    return line.bullet or (_describes(line) and not _describes(opening))


def _is_subtitle(entry: _Entry, line: Line, following: Line | None) -> bool:
    """The middle of "name, issuer, date" or "name, role, description"."""
    if entry.details or entry.opening.bullet or line.after_gap or find_period(line.text):
        return False
    if mentions("credential_words", line.text) and not is_organisation(line.text):
        return False
    if find_period(entry.opening.text) and len(line.text.split()) <= 4 and not line.bullet:
        return following is None or bool(find_period(following.text))
    return following is not None and (
        _describes(following) or (is_only_dates(following.text) and not entry.period)
    )
