"""One form for each kind of part. A field that the person leaves alone keeps its stored value."""

# ruff: noqa: N815 - the fields have the names that JSON Resume gives them.

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from interviews.cvs.editing import listings
from interviews.cvs.editing.fields import (
    Email,
    LastMonth,
    Lines,
    Link,
    Month,
    Prose,
    Text,
    Words,
    checked_link,
)
from interviews.cvs.reading.schema import Record, pruned
from interviews.cvs.reading.structure.basics import location_from, profile_from

_ONE_PER_LINE = _("One per line, in the order you want them.")


class PartForm(forms.Form):
    def __init__(self, stored: Any, data: Mapping[str, Any] | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.stored = stored
        values = self.values()
        for name, field in self.fields.items():
            assert isinstance(field, Text)
            self.initial[name] = field.shown(values.get(name, ""))

    def values(self) -> Record:
        return dict(self.stored)

    def changes(self) -> Record:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if self.data.get(name, "").splitlines() != self.initial[name].splitlines()
        }

    def result(self) -> Any:
        return pruned(self.stored | self.changes())


class BasicsForm(PartForm):
    name = Text(_("Full name"))
    label = Text(_("Headline"))
    email = Email(_("Email"))
    phone = Text(_("Phone"))
    location = Text(_("Where you live"))
    links = Lines(_("Links"), _("LinkedIn, a portfolio or your site. One per line."))
    summary = Prose(_("Summary"), _("Two or three sentences about what you do best."))

    def values(self) -> Record:
        place = self.stored.get("location", {})
        names = ("address", "postalCode", "city", "region", "countryCode")
        links = [self.stored.get("url"), *self._profiles()]
        return super().values() | {
            "location": ", ".join(place[name] for name in names if name in place),
            "links": list(filter(None, links)),
        }

    def clean_links(self) -> list[Record]:
        known = self._profiles()
        lines = self.cleaned_data["links"]
        return [known.get(line) or profile_from(checked_link(line)) for line in lines]

    def changes(self) -> Record:
        changes = super().changes()
        if "location" in changes:
            changes["location"] = location_from(changes["location"])
        if "links" in changes:
            links = changes.pop("links")
            site: Record = next((link for link in links if link.keys() == {"url"}), {})
            profiles = [link for link in links if link is not site]
            changes |= {"url": site.get("url"), "profiles": profiles}
        return changes

    def _profiles(self) -> dict[str, Record]:
        return {
            row.get("url") or ": ".join(row[name] for name in sorted(row)): row
            for row in self.stored.get("profiles", ())
        }


class EntryForm(PartForm):
    def clean(self) -> None:
        start, end = self.cleaned_data.get("startDate"), self.cleaned_data.get("endDate")
        if start and end and end[: len(start)] < start[: len(end)]:
            self.add_error("endDate", _("This is earlier than the start."))
        if not self.errors and not any(self.cleaned_data.values()):
            self.add_error(next(iter(self.fields)), _("Fill in at least one box."))


def _start() -> Month:
    return Month(_("Start date"), _("Such as 2021, 03/2021 or March 2021."))


def _end() -> LastMonth:
    return LastMonth(_("End date"), _("Leave it empty if it has not ended."))


class WorkForm(EntryForm):
    position = Text(_("Job title"))
    name = Text(_("Employer"))
    startDate = _start()
    endDate = _end()
    location = Text(_("Location"))
    url = Link(_("Website"))
    summary = Prose(_("Description"))
    highlights = Lines(_("Duties and achievements"), _ONE_PER_LINE)
    description = Prose(_("About the employer"))

    def __init__(self, stored: Record, *arguments: Any, **options: Any) -> None:
        super().__init__(stored, *arguments, **options)
        for rare in {"url", "description"} - stored.keys():
            del self.fields[rare]


class VolunteerForm(EntryForm):
    position = Text(_("Your role"))
    organization = Text(_("Organisation"))
    startDate = _start()
    endDate = _end()
    location = Text(_("Location"))
    url = Link(_("Website"))
    summary = Prose(_("Description"))
    highlights = Lines(_("Duties and achievements"), _ONE_PER_LINE)


class EducationForm(EntryForm):
    studyType = Text(_("Qualification"))
    area = Text(_("Subject"))
    institution = Text(_("School or university"))
    score = Text(_("Grade"))
    startDate = _start()
    endDate = _end()
    url = Link(_("Website"))
    courses = Lines(_("Details"), _ONE_PER_LINE)


class ProjectForm(EntryForm):
    name = Text(_("Name"))
    entity = Text(_("Organisation"))
    startDate = _start()
    endDate = _end()
    roles = Words(_("Your role"))
    type = Text(_("Kind of project"))
    keywords = Words(_("Skills"), _("Separated by commas."))
    url = Link(_("Website"))
    description = Prose(_("Description"))
    highlights = Lines(_("Details"), _ONE_PER_LINE)


class CertificateForm(EntryForm):
    name = Text(_("Name"))
    issuer = Text(_("Issued by"))
    date = Month(_("Date"))
    url = Link(_("Website"))


class AwardForm(EntryForm):
    title = Text(_("Name"))
    awarder = Text(_("Issued by"))
    date = Month(_("Date"))
    summary = Prose(_("Description"))


class PublicationForm(EntryForm):
    name = Text(_("Name"))
    publisher = Text(_("Published in"))
    releaseDate = Month(_("Date"))
    url = Link(_("Website"))
    summary = Prose(_("Description"))


class ReferenceForm(EntryForm):
    name = Text(_("Name"))
    reference = Prose(_("Details"))


class ListForm(PartForm):
    """A whole section in one box, where moving a line moves its entry."""

    def values(self) -> Record:
        return {"lines": [listings.line_for(entry) for entry in self.stored]}

    def result(self) -> Any:
        known = {listings.line_for(entry): entry for entry in self.stored}
        return [known.get(line) or self.entry_for(line) for line in self.cleaned_data["lines"]]

    @staticmethod
    def entry_for(line: str) -> Record:
        raise NotImplementedError


class SkillsForm(ListForm):
    lines = Lines(
        _("Your skills"),
        _("One per line, such as “Excel (advanced)”, or a group: “Design: Figma, Canva”."),
    )
    entry_for = staticmethod(listings.skill_from)


class LanguagesForm(ListForm):
    lines = Lines(_("Your languages"), _("One per line with its level, such as “French (B2)”."))
    entry_for = staticmethod(listings.language_from)


class InterestsForm(ListForm):
    lines = Lines(_("Your interests"), _ONE_PER_LINE)
    entry_for = staticmethod(listings.group_from)


class UnplacedForm(PartForm):
    lines = Prose(_("Other text"), _ONE_PER_LINE)

    def values(self) -> Record:
        return {"lines": "\n".join(self.stored)}

    def result(self) -> Any:
        return self.cleaned_data["lines"].splitlines()
