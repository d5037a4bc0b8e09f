"""The CV as Markdown, in which the person's text stays literal."""

import re
from collections.abc import Iterator

from .sheet import Contact, Item, Line, Sheet

# Only what a renderer would act on is escaped, since the file is also read as plain text.
_MARKUP = re.compile(
    r"""
    [\\`*\[\]<~]
    | (?<![^\W_])_ | _(?![^\W_])
    | &(?=\#?\w+;)
    | (?<!\S)\#
    | ^[-+>=]
    """,
    re.VERBOSE,
)
_NUMBERING = re.compile(r"^(\d+)(?=[.)](?:\s|$))")


def write(sheet: Sheet) -> bytes:
    return ("\n\n".join(filter(None, _blocks(sheet))) + "\n").encode()


def _blocks(sheet: Sheet) -> Iterator[str]:
    yield _heading(1, sheet.name)
    yield _literal(sheet.label)
    yield " | ".join(map(_contact, sheet.contacts))
    for part in sheet.parts:
        yield _heading(2, part.title)
        for item in part.items:
            yield from _item(item)
        yield from map(_line, part.lines)


def _item(item: Item) -> Iterator[str]:
    yield _heading(3, item.heading)
    yield _literal(" | ".join(filter(None, (item.place, item.period))))
    yield from map(_literal, item.paragraphs)
    yield "\n".join(f"- {_literal(bullet)}" for bullet in item.bullets)


def _line(line: Line) -> str:
    return (
        f"**{_literal(line.label)}** {_literal(line.text)}" if line.label else _literal(line.text)
    )


def _contact(contact: Contact) -> str:
    text = _literal(contact.text)
    return f"[{text}](<{contact.target}>)" if contact.target else text


def _heading(level: int, text: str) -> str:
    return text and f"{'#' * level} {_literal(text)}"


def _literal(text: str) -> str:
    return _NUMBERING.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", text))
