"""Sort the lines that no heading claims by what they say."""

import re

from interviews.documents.lines import Line

from ..dates import find_period
from ..phrases import is_annotation, is_prose, is_title
from ..vocabulary import mentions, split_label, starts_with
from .basics import has_contact
from .headers import is_header_line
from .sections import UNHEADED, Section

_LIST_SEPARATOR = re.compile(r"[,;] ")


def sort_unheaded(sections: list[Section]) -> list[Section]:
    headed = {section.kind for section in sections}
    if "work" in headed:
        return sections
    return [
        part
        for section in sections
        for part in (_sorted(section.lines) if section.kind == UNHEADED else [section])
    ]


def _sorted(lines: list[Line]) -> list[Section]:
    if lines and lines[0].starts_column and all(_is_item(line.text) for line in lines):
        return [Section("skills", lines=lines)]
    sections = [Section(UNHEADED)]
    for index, line in enumerate(lines):
        kind = _kind(line, lines[index + 1 : index + 3], sections[-1].kind)
        if kind != sections[-1].kind:
            sections.append(Section(kind))
        sections[-1].lines.append(line)
    return sections


def _kind(line: Line, following: list[Line], current: str) -> str:
    text = line.text
    if has_contact(text):
        return UNHEADED
    if line.bullet and current != UNHEADED:
        return current
    if starts_with("languages", text) and mentions("levels", text):
        return "languages"
    if (
        mentions("degrees", text)
        and (mentions("schools", text) or not is_title(text))
        and not is_prose(text)
    ):
        return "education"
    if _opens_role(line, following):
        return "work"
    if _is_list(text) and not (current == "work" and is_prose(text)):
        return "skills"
    return current if current in ("work", "education") else UNHEADED


def _opens_role(line: Line, following: list[Line]) -> bool:
    header = ""
    for candidate in [line, *following]:
        if not is_header_line(candidate) or has_contact(candidate.text):
            return False
        if header and is_title(header) and is_title(candidate.text):
            return False
        header += f"\t{candidate.text}"
        if find_period(header) and is_title(header):
            return True
    return False


def _is_item(text: str) -> bool:
    is_detail = is_annotation(text) or has_contact(text) or split_label(text)[0] or is_title(text)
    return len(text.split()) <= 4 and not is_detail and not find_period(text)


def _is_list(text: str) -> bool:
    items = _LIST_SEPARATOR.split(text)
    return len(items) > 2 and all(map(_is_item, items))
