"""Show a JSON Resume document, in which every field is optional."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from django import template
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _

register = template.Library()

Section = dict[str, Any]


@register.filter
def contact_details(basics: Section | str) -> list[str]:
    if not isinstance(basics, dict):
        return []
    location = basics.get("location", {})
    profiles = (
        profile.get("url") or profile.get("username") for profile in basics.get("profiles", ())
    )
    place = _join(location, "address", "city", "region")
    return list(
        filter(
            None, (basics.get("email"), basics.get("phone"), place, basics.get("url"), *profiles)
        )
    )


@register.filter
def dated_sections(resume: Section) -> Iterator[tuple[str, list[tuple[str, str, Section]]]]:
    """Each section's title, with (heading, place, entry) for its entries."""
    for name, title, heading, place in (
        ("work", _("Experience"), ["position"], ["name", "location"]),
        ("education", _("Education"), ["studyType", "area"], ["institution", "score"]),
        ("projects", _("Projects"), ["name"], ["entity"]),
        ("volunteer", _("Volunteering"), ["position"], ["organization"]),
        ("certificates", _("Certificates"), ["name"], ["issuer"]),
        ("awards", _("Awards"), ["title"], ["awarder"]),
        ("publications", _("Publications"), ["name"], ["publisher"]),
        ("references", _("References"), ["name"], ["reference"]),
    ):
        if entries := resume.get(name):
            yield title, [(*_headed(_join(e, *heading), _join(e, *place)), e) for e in entries]


@register.filter
def listed_sections(resume: Section) -> Iterator[tuple[str, list[str]]]:
    for name, title in (
        ("skills", _("Skills")),
        ("languages", _("Languages")),
        ("interests", _("Interests")),
    ):
        if entries := resume.get(name):
            yield title, [_listed(entry) for entry in entries]


@register.filter
def period(entry: Section) -> str:
    start, end = entry.get("startDate"), entry.get("endDate")
    if start and start != end:
        return " – ".join((_month(start), _month(end) if end else _("present")))
    return _month(end or entry.get("date") or entry.get("releaseDate") or "")


def _month(iso_date: str) -> str:
    with suppress(ValueError):
        return format_date(date.fromisoformat(f"{iso_date[:7]}-01"), "M Y")
    return iso_date


def _listed(entry: Section) -> str:
    name = _join(entry, "name", "language", "level", "fluency")
    return ": ".join(filter(None, (name, ", ".join(entry.get("keywords", ())))))


def _headed(heading: str, place: str) -> tuple[str, str]:
    return (heading, place) if heading else (place, "")


def _join(entry: Section, *fields: str) -> str:
    return " · ".join(entry[field] for field in fields if entry.get(field))
