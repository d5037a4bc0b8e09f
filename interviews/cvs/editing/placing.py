"""Move unplaced text to where the person says it belongs."""

from collections.abc import Sequence

from interviews.cvs.editing import parts
from interviews.cvs.editing.forms import ListForm
from interviews.cvs.editing.sections import SECTIONS, Section
from interviews.cvs.reading.schema import Record
from interviews.cvs.reading.structure import READERS
from interviews.documents.lines import CELL_BREAK, Line

SUMMARY = "basics"
BULLET_FIELDS = {
    "work": "highlights",
    "volunteer": "highlights",
    "projects": "highlights",
    "education": "courses",
}


def take_lines(resume: Record, keys: Sequence[str]) -> tuple[Record, list[str]]:
    """The resume without these unplaced lines, and the lines."""
    lines = parts.content_of(resume, "unplaced")
    by_key = dict(zip(parts.keys_of(lines), lines, strict=True))
    if not by_key.keys() >= set(keys):
        raise parts.Stale
    taken = [by_key.pop(key) for key in list(by_key) if key in keys]
    return parts.with_content(resume, "unplaced", list(by_key.values())), taken


def with_lines_placed(resume: Record, keys: Sequence[str], destination: str) -> Record:
    """`destination` is a section's name, or "section:key" for the bullets of one entry."""
    resume, lines = take_lines(resume, keys)
    name, _, key = destination.partition(":")
    if name not in SECTIONS or (key and name not in BULLET_FIELDS):
        raise parts.Stale
    content = parts.content_of(resume, name)
    if name == SUMMARY:
        summary = "\n".join([content.get("summary", ""), *lines]).strip()
        return parts.with_content(resume, name, content | {"summary": summary})
    if key:
        entry, field = content[parts.index_of(content, key)], BULLET_FIELDS[name]
        return parts.with_entry(resume, name, key, entry | {field: entry.get(field, []) + lines})
    return parts.with_content(resume, name, content + _entries(SECTIONS[name], lines))


def _entries(section: Section, lines: list[str]) -> list[object]:
    """Read as if they had stood under that heading, or else word for word."""
    if section.name == "unplaced":
        return list(lines)
    if reader := READERS.get(section.name):
        left_over: list[str] = []
        entries = reader([Line(line.replace(" | ", CELL_BREAK)) for line in lines], left_over)
        if entries and not any(left_over):
            return list(entries)
    if issubclass(section.form, ListForm):
        return [section.form.entry_for(line) for line in lines]
    heading = next(iter(section.form.base_fields))
    if section.name in BULLET_FIELDS:
        return [{heading: lines[0], BULLET_FIELDS[section.name]: lines[1:]}]
    return [{heading: line} for line in lines]
