"""The page and the styles of the Word document, after those of `cv.typ`."""

from dataclasses import dataclass

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.styles.style import CharacterStyle, ParagraphStyle

from .paper import Paper

# Word cannot count on the PDF's font being installed.
_FONT = "Calibri"
_INK, _QUIET, _ACCENT, _RULE = "1A1D21", "4A5259", "1B4965", "98ADBA"
_SIDE_MARGIN, _END_MARGIN = 19, 17
_LOCALES = {"en": "en-US", "es": "es-ES"}


@dataclass(frozen=True)
class _Look:
    size: float = 10.5
    colour: str = _INK
    is_bold: bool = False
    above: float = 0
    below: float = 2


_LOOKS = {
    "Normal": _Look(),
    "Title": _Look(25, _ACCENT, is_bold=True, below=0),
    "Subtitle": _Look(12.5),
    "Heading 1": _Look(13, _ACCENT, is_bold=True, above=10, below=4),
    "Heading 2": _Look(11, is_bold=True, above=8, below=0),
    "Entry": _Look(),
    "Contacts": _Look(10, _QUIET),
    "Place": _Look(colour=_ACCENT),
    "List Bullet": _Look(below=1),
}


def apply_design(document: Document, paper: Paper, language: str) -> None:
    _set_page(document, paper)
    styles = document.styles
    for name in ("Contacts", "Place", "Entry"):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    _set_font(styles.add_style("Period", WD_STYLE_TYPE.CHARACTER), _Look(colour=_QUIET))
    for name, look in _LOOKS.items():
        _restyle(styles[name], look)
    _underline(styles["Heading 1"])
    text_width = Mm(paper.millimetres[0] - 2 * _SIDE_MARGIN)
    for name in ("Heading 2", "Entry"):
        styles[name].paragraph_format.tab_stops.add_tab_stop(text_width, WD_TAB_ALIGNMENT.RIGHT)
    bullets = styles["List Bullet"].paragraph_format
    bullets.left_indent, bullets.first_line_indent = Pt(12), Pt(-10)
    for setting in styles.element.xpath("w:docDefaults//w:lang"):
        setting.set(qn("w:val"), _LOCALES.get(language, language))


def _set_page(document: Document, paper: Paper) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = map(Mm, paper.millimetres)
    page.left_margin = page.right_margin = Mm(_SIDE_MARGIN)
    page.top_margin = page.bottom_margin = Mm(_END_MARGIN)


def _restyle(style: ParagraphStyle, look: _Look) -> None:
    for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
        inherited.getparent().remove(inherited)
    _set_font(style, look)
    layout = style.paragraph_format
    layout.space_before, layout.space_after = Pt(look.above), Pt(look.below)
    layout.line_spacing = 1
    layout.widow_control = True


def _set_font(style: CharacterStyle, look: _Look) -> None:
    style.font.name = _FONT
    style.font.size = Pt(look.size)
    style.font.color.rgb = RGBColor.from_string(look.colour)
    style.font.bold = look.is_bold


def _underline(style: ParagraphStyle) -> None:
    rule = {"val": "single", "sz": "4", "space": "1", "color": _RULE}
    borders = OxmlElement("w:pBdr")
    borders.append(OxmlElement("w:bottom", {qn(f"w:{key}"): value for key, value in rule.items()}))
    style.element.pPr.spacing.addprevious(borders)
