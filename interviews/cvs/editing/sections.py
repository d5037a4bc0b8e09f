"""The sections of "My CV", and how each is read from and written to the document."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from interviews.cvs.editing import forms, parts
from interviews.cvs.reading.schema import Record


@dataclass(frozen=True)
class Section:
    name: str
    title: StrOrPromise
    form: type[forms.PartForm]
    is_expected: bool = False

    @property
    def has_entries(self) -> bool:
        """Whether it is edited entry by entry. The others are one part each."""
        return issubclass(self.form, forms.EntryForm)

    def part(self, resume: Record, key: str) -> tuple[str, Any]:
        """The part's key and content. An entry that is gone is taken as a new one."""
        content = parts.content_of(resume, self.name)
        if not self.has_entries:
            return parts.fingerprint(content), content
        entries = dict(zip(parts.keys_of(content), content, strict=True))
        return (key, entries[key]) if key in entries else (parts.NEW, {})

    def with_part(self, resume: Record, key: str, content: Any) -> Record:
        if self.has_entries:
            return parts.with_entry(resume, self.name, key, content)
        changed = parts.with_content(resume, self.name, content)
        if changed != resume and key != self.part(resume, key)[0]:
            raise parts.Stale
        return changed


SECTIONS = {
    section.name: section
    for section in (
        Section("basics", _("About you"), forms.BasicsForm, is_expected=True),
        Section("work", _("Experience"), forms.WorkForm, is_expected=True),
        Section("education", _("Education"), forms.EducationForm, is_expected=True),
        Section("skills", _("Skills"), forms.SkillsForm, is_expected=True),
        Section("languages", _("Languages"), forms.LanguagesForm, is_expected=True),
        Section("certificates", _("Certificates"), forms.CertificateForm),
        Section("projects", _("Projects"), forms.ProjectForm),
        Section("volunteer", _("Volunteering"), forms.VolunteerForm),
        Section("awards", _("Awards"), forms.AwardForm),
        Section("publications", _("Publications"), forms.PublicationForm),
        Section("interests", _("Interests"), forms.InterestsForm),
        Section("references", _("References"), forms.ReferenceForm),
        Section("unplaced", _("Other text"), forms.UnplacedForm),
    )
}
