"""The outline of a tailored CV, which the preview and every format share."""

from dataclasses import replace

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from interviews.cvs.outline import Outline, Record, Section, outline_of
from interviews.cvs.reading.schema import with_texts_changed
from skillmemory.language.tongues import language_of

from .style import USUAL, Style

OTHER_EXPERIENCE = _("Other experience")
ACHIEVEMENTS = _("Selected achievements")
_BEFORE_A_SUBJECT = {"en": "in", "es": "en"}


def laid_out(resume: Record, language: str, style: Style = USUAL) -> Outline:
    """JSON Resume can only hold stories of no known place as a project. They read as a section."""
    education = [_with_whole_degree(row, language) for row in resume.get("education", ())]
    resume = resume | {"education": education}
    with translation.override(language):
        outline = outline_of(with_texts_changed(resume, style.date_written), language)
        titles = str(OTHER_EXPERIENCE), str(ACHIEVEMENTS)
    sections = sorted(outline.sections, key=lambda section: style.place_of(section.name))
    for title in titles:
        sections = [part for section in sections for part in _split(section, title)]
    return replace(outline, sections=sections)


def _with_whole_degree(row: Record, usual_language: str) -> Record:
    """ "Grado" and "Enfermería" are stored apart, and read as "Grado en Enfermería"."""
    degree, subject = row.get("studyType"), row.get("area")
    if not (degree and subject):
        return row
    link = _BEFORE_A_SUBJECT[language_of(f"{degree} {subject}", usual_language)]
    if link in degree.split():
        return row
    return row | {"studyType": f"{degree} {link} {subject}", "area": ""}


def _split(section: Section, title: str) -> list[Section]:
    loose = [
        entry
        for entry in section.entries
        if section.name == "projects" and entry.heading == title and not entry.period
    ]
    if not loose:
        return [section]
    projects = replace(section, entries=[entry for entry in section.entries if entry not in loose])
    other = Section(section.name, title, [replace(entry, heading="") for entry in loose])
    return [other, projects] if projects.entries else [other]
