"""Work out what the lines of a CV mean."""

from collections import defaultdict
from collections.abc import Callable

from interviews.documents.lines import Line

from ..phrases import heading_section
from ..schema import Record, pruned
from ..vocabulary import key, terms
from . import achievements, education, lists, roles
from .basics import read_basics
from .names import find_name
from .sections import split_sections
from .unheaded import sort_unheaded

# A reader returns its entries, and adds the lines that it cannot place to the list it is given.
READERS: dict[str, Callable[[list[Line], list[str]], list[Record]]] = {
    "work": roles.read_work,
    "volunteer": roles.read_volunteering,
    "education": education.read_education,
    "skills": lists.read_skills,
    "languages": lists.read_languages,
    "certificates": achievements.read_certificates,
    "projects": achievements.read_projects,
    "awards": achievements.read_awards,
    "publications": achievements.read_publications,
    "interests": lists.read_interests,
}


def build_resume(lines: list[Line]) -> Record:
    name = find_name(lines)
    sections = sort_unheaded(split_sections(lines, name))
    unplaced: list[str] = []
    basics = read_basics(name, sections, unplaced)
    entries: dict[str, list[Record]] = defaultdict(list)
    for section in sections:
        if section.kind == "other" or not _only_names_section(section.heading):
            unplaced.append(section.heading)
        if reader := READERS.get(section.kind):
            entries[section.kind] += reader(section.lines, unplaced)
        elif section.kind == "other":
            unplaced += [line.display for line in section.lines]
    unplaced = [text for text in unplaced if text != basics["name"]]
    return pruned({"basics": basics, **entries, "meta": {"unplaced": unplaced}})


def _only_names_section(heading: str) -> bool:
    """Unlike "Experience in welding", which says something that is worth keeping."""
    known = terms("heading_cues") | terms("heading_fillers") | terms("connectives")
    return bool(heading_section(heading)) or known.issuperset(key(heading).split())
