"""Divide a CV at its headings."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from statistics import median

from interviews.documents.lines import Line

from ..dates import find_period, find_range
from ..phrases import heading_section, is_organisation, is_prose, is_title, is_unmistakable_heading
from ..vocabulary import key, meanings, mentions
from .looks import Look, look_of
from .names import Name

UNHEADED = "unheaded"

_INLINE_HEADING = re.compile(r"([^:\t]{3,40})[:\t]\s*(.+)")
_NEVER_IN_HEADING = re.compile(r"[\d@\t]|: ")
_MAIN_KINDS = {"work", "education", "skills", "languages", "summary"}
_ROLE_KINDS = {"work", "volunteer", "projects"}
_LONGEST_HEADING = 6


@dataclass(slots=True)
class Section:
    kind: str
    heading: str = ""
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Style:
    """How a CV sets its main headings apart, and the looks that nothing but a heading has."""

    looks: set[Look]
    exclusive: set[Look]


def split_sections(lines: list[Line], name: Name | None) -> list[Section]:
    style = _heading_style(lines)
    sections = [Section(UNHEADED)]
    for index, line in enumerate(lines):
        current = sections[-1]
        kind = (
            None if _is_between_roles(lines, index, current) else _opened_by(line, current, style)
        )
        if name and any(line is own for own in name.lines):
            if current.kind != "contact" or line.starts_column:
                sections.append(Section(UNHEADED))
            sections[-1].lines += [replace(line, text=name.rest)] if name.rest else []
        elif kind:
            sections.append(Section(kind, line.display))
        elif inline := _inline_section(line, current, style):
            sections.append(inline)
        elif _leaves_section(line, current):
            sections.append(Section(UNHEADED, lines=[line]))
        else:
            current.lines.append(line)
    return [_corrected(section) for section in sections]


def _corrected(section: Section) -> Section:
    """To a programmer, "Languages" are skills."""
    text = " ".join(line.text for line in section.lines)
    is_spoken = mentions("languages", text) or mentions("levels", text)
    return (
        replace(section, kind="skills")
        if section.kind == "languages" and not is_spoken
        else section
    )


def _is_between_roles(lines: list[Line], index: int, current: Section) -> bool:
    """ "ACHIEVEMENTS" may look like any heading, and still have the next role below it."""
    if current.kind != "work" or heading_section(lines[index].text) not in ("awards", "other"):
        return False
    below = takewhile(lambda line: not heading_section(line.text), lines[index + 1 : index + 30])
    return _labels_duties(lines[index].text) and any(
        find_range(line.text) for line in below if not line.bullet
    )


def _heading_style(lines: list[Line]) -> _Style:
    headings = {
        look_of(line)
        for line in lines
        if heading_section(line.text) in _MAIN_KINDS and key(line.text) not in meanings("labels")
        if not line.bullet and is_unmistakable_heading(line.text)
    }
    text = {look_of(line) for line in lines if line.bullet or is_prose(line.text)}
    looks = {look for look in headings - text if any(look)}
    body_size = median(line.size for line in lines) if lines else 0.0
    known = Counter(look_of(line) for line in lines if heading_section(line.text))
    total = Counter(map(look_of, lines))
    in_roles = {look_of(line) for line in lines if is_title(line.text) or find_period(line.text)}
    in_roles |= {
        look_of(line)
        for above, line in pairwise(lines)
        if heading_section(above.text) == "work" and not heading_section(line.text)
    }
    exclusive = {
        look
        for look in looks - in_roles
        if (look.level or look.size > body_size + 0.5) and known[look] * 3 >= total[look]
    }
    return _Style(looks, exclusive)


def _labels_duties(text: str) -> bool:
    return meanings("labels").get(key(text)) == "duties"


def _cued_kind(text: str) -> str | None:
    """The first cue decides, except that "Experience in projects" is not employment."""
    cues = meanings("heading_cues")
    kinds = [cues[word] for word in key(text).split() if word in cues]
    return min(kinds, key=lambda kind: kind not in ("volunteer", "projects"), default=None)


def _opened_by(line: Line, current: Section, style: _Style) -> str | None:
    """The kind of section that the line heads, if it is a heading."""
    styled = look_of(line) in style.looks
    if kind := heading_section(line.text):
        is_subheading = not styled and _is_subheading(line, kind, current, bool(style.looks))
        return None if is_subheading else kind
    if not _could_be_heading(line):
        return None
    kind = _cued_kind(line.text)
    if styled:
        is_unknown_heading = look_of(line) in style.exclusive and current.lines
        return kind or ("other" if is_unknown_heading and current.kind != UNHEADED else None)
    stands_out = line.text.isupper() or line.after_gap or line.text.endswith(":")
    is_short = len(line.text.split()) <= 4 and not line.text.endswith(".")
    in_place = kind == current.kind == "skills" or _labels_duties(line.text)
    return kind if not style.looks and stands_out and is_short and not in_place else None


def _could_be_heading(line: Line) -> bool:
    text = line.text
    if line.bullet or len(text.split()) > _LONGEST_HEADING or _NEVER_IN_HEADING.search(text):
        return False
    return not (is_title(text) or is_organisation(text) or mentions("degrees", text))


def _is_subheading(line: Line, kind: str, current: Section, headings_are_styled: bool) -> bool:
    """ "Achievements" within a role, "Tools" among skills or "Software" under a degree."""
    if line.bullet and (current.kind != UNHEADED or headings_are_styled):
        return not (line.text.isupper() or (line.after_gap and is_unmistakable_heading(line.text)))
    if current.kind in _ROLE_KINDS and _labels_duties(line.text):
        only_it_has_colon = line.text.endswith(":") and not current.heading.endswith(":")
        return headings_are_styled or only_it_has_colon
    if current.kind == "education" and kind == "skills" and not is_unmistakable_heading(line.text):
        return headings_are_styled
    if current.kind == "skills" and not is_unmistakable_heading(line.text):
        return headings_are_styled or kind == "skills"
    return headings_are_styled and (kind == current.kind == "skills" or line.text.islower())


def _inline_section(line: Line, current: Section, style: _Style) -> Section | None:
    """ "Idiomas: inglés B2" is a heading and its content at once."""
    match = _INLINE_HEADING.fullmatch(line.text)
    kind = heading_section(match[1]) if match else None
    if not match or not kind or kind in (current.kind, "contact", "other"):
        return None
    if kind == "languages" and not mentions("languages", match[2]):
        return None
    if current.kind in (*_ROLE_KINDS, "education") and not match[1].isupper():
        is_detail = _labels_duties(match[1]) and not current.heading.endswith(":")
        if line.bullet or style.looks or is_detail:
            return None
    if current.kind == "skills" and style.looks:
        return None
    if kind == "work" and not (find_period(match[2]) or is_title(match[2])):
        return None
    return Section(kind, f"{match[1]}:", [replace(line, text=match[2])])


def _leaves_section(line: Line, current: Section) -> bool:
    """A new column may go on with a list of roles or skills, but not with contact details."""
    is_self_contained = current.kind in (UNHEADED, "contact", "other", "languages")
    return line.starts_part or (line.starts_column and bool(current.lines) and is_self_contained)
