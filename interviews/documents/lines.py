"""The line: what every format is reduced to before its meaning is worked out."""

import re
import unicodedata
from dataclasses import dataclass

from skillmemory.language.composing import composed

CELL_BREAK = "\t"
SOFT_HYPHEN = "\ufffe"
BULLETS = "•●○◦▪▫■□‣⁃∙►▶▸➢➤➔→✓✔❖◆◇♦★»"

_BULLET = re.compile(
    rf"(?:[{BULLETS}·]\s*|[-–—*+>]\s+|[-*](?=[^\W\d])|o\t|\d{{1,2}}[.)]\s+(?=\D))+"
)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_HYPHENS = dict.fromkeys(map(ord, "‐‑−－"), "-")
# Word's bullets are private code points of the Symbol and Wingdings fonts.
_SYMBOL_BULLETS = dict.fromkeys((0xF0B7, 0xF0A7, 0xF0D8, 0xF0FC, 0xF076), "•")
_REPLACEMENTS = _LIGATURES | _HYPHENS | _SYMBOL_BULLETS
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_ICONS = re.compile(
    "[\u2600-\u2604\u260e\u260f\u2705\u2706\u2709\ufe0f\ufffd\U0001f300-\U0001faff]"
)


@dataclass(frozen=True, slots=True)
class Line:
    """One logical line. Text set apart on it, such as a date at the margin, is another cell.

    `emphasis` is its first stretch of bold text, if only part of it is bold.
    """

    text: str
    bullet: bool = False
    bold: bool = False
    size: float = 0.0
    heading_level: int = 0
    after_gap: bool = False
    starts_column: bool = False
    starts_part: bool = False
    emphasis: str = ""

    @property
    def cells(self) -> list[str]:
        return self.text.split(CELL_BREAK)

    @property
    def display(self) -> str:
        return " | ".join(self.cells)


def clean(text: str) -> str:
    """One line of text without ligatures, icons, invisible characters or repeated spaces."""
    text = _ICONS.sub(" ", _COLOUR_CODE.sub("", text).translate(_REPLACEMENTS))
    if not text.isprintable():
        text = "".join(map(_printable, text))
    cells = composed(text).split(CELL_BREAK)
    return CELL_BREAK.join(" ".join(cell.split()) for cell in cells if cell.strip())


def _printable(character: str) -> str:
    if character.isprintable() or character.isspace():
        return character
    return " " if unicodedata.category(character) == "Co" else ""


def split_bullet(text: str) -> tuple[bool, str]:
    """Whether the text starts with a list marker, and the text without it."""
    marker = _BULLET.match(text)
    return (True, text[marker.end() :]) if marker else (False, text)


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)
