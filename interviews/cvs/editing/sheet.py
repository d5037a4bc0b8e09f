"""What "My CV" draws: each section, with its parts as they read and the keys that name them."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language

from interviews.cvs.editing import parts
from interviews.cvs.editing.placing import BULLET_FIELDS
from interviews.cvs.editing.sections import SECTIONS, Section
from interviews.cvs.outline import outline_of
from interviews.cvs.reading.schema import Record


@dataclass(frozen=True)
class Part:
    section: Section
    key: str
    content: Any

    @property
    def id(self) -> str:
        return f"{self.section.name}-{self.key}"

    @property
    def slot(self) -> str:
        """Names its draft. A section that is one part keeps its draft through changes."""
        return self.id if self.section.has_entries else self.section.name

    @property
    def reading(self) -> object:
        """An outline, an entry or the runs of one: whichever suits the section."""
        content = [self.content] if self.section.has_entries else self.content
        outline = outline_of({self.section.name: content}, get_language() or "en")
        if not outline.sections:
            return outline
        drawn = outline.sections[0]
        return drawn.entries[0] if self.section.has_entries else drawn.runs

    @property
    def keyed_lines(self) -> list[tuple[str, str]]:
        return list(zip(parts.keys_of(self.content), self.content, strict=True))


@dataclass(frozen=True)
class Block:
    """`last` is the place for a new entry, or the whole of a section that is one part."""

    section: Section
    entries: list[Part]
    last: Part

    @property
    def is_shown(self) -> bool:
        return bool(self.section.is_expected or self.entries or self.last.content)

    @property
    def takes_bullets(self) -> bool:
        return bool(self.entries) and self.section.name in BULLET_FIELDS


def part_of(resume: Record, section: Section, key: str = parts.NEW) -> Part:
    return Part(section, *section.part(resume, key))


def blocks_of(resume: Record) -> list[Block]:
    return [
        Block(section, _entries(resume, section), part_of(resume, section))
        for section in SECTIONS.values()
    ]


def _entries(resume: Record, section: Section) -> list[Part]:
    entries = parts.content_of(resume, section.name) if section.has_entries else []
    keyed = zip(parts.keys_of(entries), entries, strict=True)
    return [Part(section, key, entry) for key, entry in keyed]
