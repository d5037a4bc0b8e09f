"""The text that every format prints, so that they differ only in how it looks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _

from interviews.cvs.outline import Entry, Record, Run, Section
from interviews.cvs.reading.schema import pruned

from .cleaning import cleaned
from .layout import laid_out
from .links import link_target, shortened
from .style import USUAL, Style


@dataclass(frozen=True)
class Contact:
    text: str
    target: str


@dataclass(frozen=True)
class Item:
    heading: str
    place: str
    period: str
    paragraphs: Sequence[str]
    bullets: Sequence[str]


@dataclass(frozen=True)
class Line:
    """The label, which may be empty, ends in its colon."""

    label: str
    text: str


@dataclass(frozen=True)
class Part:
    title: str
    items: Sequence[Item] = ()
    lines: Sequence[Line] = ()


@dataclass(frozen=True)
class Sheet:
    language: str
    title: str
    name: str
    label: str
    contacts: Sequence[Contact]
    parts: Sequence[Part]


def sheet_of(resume: Record, language: str, style: Style = USUAL) -> Sheet:
    outline = laid_out(pruned(cleaned(resume)), language, style)
    name = _one_line(outline.name)
    parts = [_part(section) for section in outline.sections]
    with translation.override(language):
        title = " – ".join(filter(None, (_("CV"), name)))
        if outline.summary:
            lines = [Line("", text) for text in outline.summary.splitlines()]
            parts.insert(0, Part(_("Professional summary"), lines=lines))
    contacts = [_contact(_one_line(text)) for text in outline.contacts]
    return Sheet(language, title, name, _one_line(outline.label), contacts, parts)


def _contact(text: str) -> Contact:
    target = link_target(text)
    return Contact(shortened(text) if target else text, target)


def _part(section: Section) -> Part:
    items = [_item(entry) for entry in section.entries]
    if section.name == "certificates":
        items = [_on_one_line(item) for item in items]
    return Part(section.title, items, [_line(run) for run in section.runs])


def _item(entry: Entry) -> Item:
    return Item(
        heading=_one_line(entry.heading),
        place=_one_line(entry.place),
        period=_one_line(entry.period),
        paragraphs=entry.summary.splitlines(),
        bullets=[_one_line(bullet) for bullet in entry.bullets],
    )


def _on_one_line(item: Item) -> Item:
    """Under a certificate with its issuer below, one with none would read as part of it."""
    return replace(item, heading=", ".join(filter(None, (item.heading, item.place))), place="")


def _line(run: Run) -> Line:
    items = list(filter(None, run.items))
    separator = "; " if any("," in item for item in items) else ", "
    return Line(_one_line(run.label) + ":" if run.label else "", _one_line(separator.join(items)))


def _one_line(text: str) -> str:
    return text.replace("\n", " ")
