"""Plain text and Markdown."""

import re
from dataclasses import replace

from interviews.documents.garbling import repaired
from interviews.documents.lines import CELL_BREAK, Line, clean, has_words, split_bullet
from interviews.documents.markup import strip_tags

from ..limits import check_line_count
from .furniture import names_its_page
from .run_on import restore_breaks
from .wrapping import join_wrapped

_HEADING = re.compile(r"(#{1,6})\s+")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\(([^()\s]*)\)")
_EMPHASIS = re.compile(
    r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,300}?)(?<=[^\s\\])\1(?![\w*])"
)
_QUOTE = re.compile(r"^(?:> ?)+(?=\*\*|#|- )")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_DECORATION = re.compile(r"^[=*_#~-]{3,} | [=*_#~-]{3,}$")
_WIDE_SPACE = re.compile(r"(?<=[^\s•*-]) {3,}")


def read(text: str) -> list[Line]:
    lines: list[Line] = []
    after_gap = False
    raw_lines = repaired(text.replace("\r\r\n", "\n")).splitlines()
    check_line_count(sum(bool(raw.strip()) for raw in raw_lines))
    for raw in raw_lines:
        line = _line(raw) if raw.strip() else Line("")
        if names_its_page(line.text):
            continue
        if has_words(line.text):
            lines.append(replace(line, after_gap=after_gap))
        after_gap = not has_words(line.text)
    if all(line.after_gap for line in lines[1:]):  # Double spacing sets nothing apart.
        lines = [replace(line, after_gap=False) for line in lines]
    return restore_breaks(join_wrapped(lines))


def _line(raw: str) -> Line:
    text = _QUOTE.sub("", clean(strip_tags(_WIDE_SPACE.sub(CELL_BREAK, raw), " ")))
    if text.startswith("|"):
        text = text.replace("|", CELL_BREAK)
    heading = _HEADING.match(text)
    text = _DECORATION.sub("", text[heading.end() :] if heading else text)
    bold = text.startswith(("**", "__"))
    bullet, text = split_bullet(clean(_without_markup(text)))
    level = len(heading[1]) if heading else 0
    return Line(text, bullet=bullet and not level, bold=bold, heading_level=level)


def _without_markup(text: str) -> str:
    text = _LINK.sub(_link_text, text)
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", text))


def _link_text(link: re.Match[str]) -> str:
    label, target = link[1], link[2].removeprefix("mailto:").removeprefix("tel:")
    return target if label in target else f"{label} ({target})"
