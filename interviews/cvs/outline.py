"""A JSON Resume document laid out for reading, with headings and dates in one language."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils import translation
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _

Record = dict[str, Any]


@dataclass(frozen=True)
class Entry:
    heading: str
    place: str
    period: str
    summary: str
    bullets: Sequence[str]


@dataclass(frozen=True)
class Run:
    """Short items that share a line, such as skills. The label may be empty."""

    label: str
    items: Sequence[str]


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    entries: Sequence[Entry] = ()
    runs: Sequence[Run] = ()


@dataclass(frozen=True)
class Outline:
    language: str
    name: str
    label: str
    contacts: Sequence[str]
    summary: str
    sections: Sequence[Section]


def outline_of(resume: Record, language: str) -> Outline:
    basics = resume.get("basics", {})
    with translation.override(language):
        sections = [section for section in _sections(resume) if section.entries or section.runs]
    return Outline(
        language,
        basics.get("name", ""),
        basics.get("label", ""),
        _contacts(basics),
        basics.get("summary", ""),
        sections,
    )


def _sections(resume: Record) -> list[Section]:
    def dated(name: str, title: str, heading: Sequence[str], place: Sequence[str]) -> Section:
        return Section(name, title, [_entry(row, heading, place) for row in resume.get(name, ())])

    def listed(name: str, title: str) -> Section:
        return Section(name, title, runs=_runs(resume.get(name, ())))

    unplaced = resume.get("meta", {}).get("unplaced", ())
    return [
        dated("work", _("Experience"), ["position"], ["name", "location"]),
        dated("projects", _("Projects"), ["name"], ["entity", "url"]),
        listed("skills", _("Skills")),
        dated("education", _("Education"), ["studyType", "area"], ["institution", "score"]),
        dated("certificates", _("Certificates"), ["name"], ["issuer"]),
        listed("languages", _("Languages")),
        dated("volunteer", _("Volunteering"), ["position"], ["organization"]),
        dated("awards", _("Awards"), ["title"], ["awarder"]),
        dated("publications", _("Publications"), ["name"], ["publisher"]),
        listed("interests", _("Interests")),
        dated("references", _("References"), ["name"], []),
        Section("unplaced", _("Other information"), runs=[Run("", [line]) for line in unplaced]),
    ]


def _entry(row: Record, heading: Sequence[str], place: Sequence[str]) -> Entry:
    what, where = _join(row, *heading), _join(row, *place)
    return Entry(
        heading=what or where,
        place=where if what else "",
        period=_period(row),
        summary=row.get("summary") or row.get("description") or row.get("reference", ""),
        bullets=[*row.get("highlights", ()), *row.get("courses", ())],
    )


def _runs(rows: Sequence[Record]) -> list[Run]:
    """Rows with keywords are groups, each on its line. The rest share the first line."""
    loose = [_rated(row) for row in rows if not row.get("keywords")]
    groups = [Run(_rated(row), row["keywords"]) for row in rows if row.get("keywords")]
    return [Run("", loose), *groups] if loose else groups


def _rated(row: Record) -> str:
    name, level = _join(row, "name", "language"), _join(row, "level", "fluency")
    return f"{name} ({level})" if name and level else name


def _contacts(basics: Record) -> list[str]:
    place = _join(basics.get("location", {}), "address", "city", "region")
    profiles = (row.get("url") or row.get("username") for row in basics.get("profiles", ()))
    details = (basics.get("email"), basics.get("phone"), place, basics.get("url"), *profiles)
    return list(dict.fromkeys(filter(None, details)))


def _period(row: Record) -> str:
    start, end = row.get("startDate"), row.get("endDate")
    if start and start != end:
        return " – ".join((_month(start), _month(end) if end else _("present")))
    return _month(end or row.get("date") or row.get("releaseDate") or "")


def _month(iso_date: str) -> str:
    with suppress(ValueError):
        return format_date(date.fromisoformat(f"{iso_date[:7]}-01"), "M Y")
    return iso_date


def _join(row: Record, *fields: str) -> str:
    return ", ".join(row[field] for field in fields if row.get(field))
