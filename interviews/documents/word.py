"""DOCX: paragraphs, tables, text boxes, headers and footers."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml.etree import XMLSyntaxError
from lxml.etree import _Element as Element

from skillmemory.language.unzipping import BrokenZip, open_zip, unpacked_size

from .errors import Problem, UnreadableDocument
from .limits import MAX_UNPACKED_BYTES, check_length
from .lines import Line, clean, has_words, split_bullet

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
# A text box is stored twice, the second time as a fallback for old versions of Word.
_NOT_SHOWN = {_FALLBACK, qn("w:del"), qn("w:moveFrom"), qn("w:pPr")}
_PARAGRAPH, _TABLE, _RUN, _TEXT_BOX = qn("w:p"), qn("w:tbl"), qn("w:r"), qn("w:txbxContent")
_CHARACTERS = {
    qn("w:tab"): "\t",
    qn("w:ptab"): "\t",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
    qn("w:noBreakHyphen"): "-",
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, OpcError, XMLSyntaxError)


TableReader = Callable[[list[list[list[Line]]]], list[Line]]


@dataclass(frozen=True, slots=True)
class Parts:
    header: list[Line]
    body: list[Line]
    footer: list[Line]


def read_parts(data: bytes, read_table: TableReader) -> Parts:
    """`read_table` puts the lines in a table's rows and cells in reading order."""
    document = _open(data)
    check_length(sum(map(len, document.element.xpath("//w:t/text()"))) // 2)
    reader = _BlockReader(document, read_table)
    parts = Parts(
        reader.margin(RELATIONSHIP_TYPE.HEADER),
        reader.blocks(document.element),
        reader.margin(RELATIONSHIP_TYPE.FOOTER),
    )
    if not parts.body and not parts.header and _has_picture(document):
        raise UnreadableDocument(Problem.NO_TEXT)
    return parts


def read_prose(data: bytes) -> str:
    """The body as running text."""
    body = read_parts(data, _row_by_row).body
    return "\n".join("\n" * line.after_gap + "- " * line.bullet + line.display for line in body)


def _row_by_row(rows: list[list[list[Line]]]) -> list[Line]:
    return [line for row in rows for cell in row for line in cell]


def _has_picture(document: Document) -> bool:
    return any(rel.reltype == RELATIONSHIP_TYPE.IMAGE for rel in document.part.rels.values())


def _open(data: bytes) -> Document:
    try:
        with open_zip(data) as archive:
            members = archive.infolist()
        if not any(member.filename.startswith("word/") for member in members):
            raise UnreadableDocument(Problem.UNSUPPORTED)
        if unpacked_size(members) > MAX_UNPACKED_BYTES:
            raise UnreadableDocument(Problem.TOO_LARGE)
        return docx.Document(io.BytesIO(data))
    except (BrokenZip, *_DAMAGE) as error:
        raise UnreadableDocument(Problem.CORRUPT) from error


def _find(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost shown descendants with these tags, through any wrappers."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _find(child, *tags)


def _run_text(run: Element) -> str:
    return "".join(
        (child.text or "") if child.tag == qn("w:t") else _CHARACTERS.get(child.tag, "")
        for child in run
    )


def _setting(holders: list[Element], *path: str) -> str | None:
    """A formatting value, from the first of a run, its paragraph and their styles to set it."""
    for holder in holders:
        found = holder.find("/".join(map(qn, path)))
        if found is not None:
            return found.get(qn("w:val"), "1")
    return None


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def _emphasis(runs: list[Element], styles: list[Element]) -> str:
    stretches = groupby(runs, lambda run: _is_on(_setting([run, *styles], "w:rPr", "w:b")))
    texts = [(is_bold, clean("".join(map(_run_text, stretch)))) for is_bold, stretch in stretches]
    return next((text for is_bold, text in texts if is_bold and len(texts) > 1), "")


class _BlockReader:
    def __init__(self, document: Document, read_table: TableReader) -> None:
        self._document = document
        self._read_table = read_table
        self._styles: dict[str | None, Element] = {
            style.get(qn("w:styleId")): style for style in document.styles.element
        }

    def margin(self, relationship: str) -> list[Line]:
        parts = (
            r.target_part for r in self._document.part.rels.values() if r.reltype == relationship
        )
        lines = {line.text: line for part in parts for line in self.blocks(part.element)}
        return list(lines.values())

    def blocks(self, parent: Element) -> list[Line]:
        lines: list[Line] = []
        after_gap = False
        for block in _find(parent, _PARAGRAPH, _TABLE):
            found = self._table(block) if block.tag == _TABLE else self._paragraph(block)
            if found and after_gap:
                found[0] = replace(found[0], after_gap=True)
            after_gap = not found
            lines += found
        return lines

    def _table(self, table: Element) -> list[Line]:
        rows = _find(table, qn("w:tr"))
        return self._read_table(
            [[self.blocks(cell) for cell in _find(row, qn("w:tc"))] for row in rows]
        )

    def _paragraph(self, paragraph: Element) -> list[Line]:
        runs = [r for r in _find(paragraph, _RUN) if not _is_on(_setting([r], "w:rPr", "w:vanish"))]
        look = self._look(paragraph, runs)
        lines: list[Line] = []
        for raw in "".join(map(_run_text, runs)).split("\n"):
            bullet, text = split_bullet(clean(raw.replace("    ", "\t")))
            if has_words(text):
                lines.append(replace(look, text=text, bullet=bullet or (look.bullet and not lines)))
        return lines + [line for box in _find(paragraph, _TEXT_BOX) for line in self.blocks(box)]

    def _look(self, paragraph: Element, runs: list[Element]) -> Line:
        first_run = [run for run in runs if _run_text(run).strip()][:1]
        styles = self._style_chain(_setting([paragraph], "w:pPr", "w:pStyle") or "Normal")
        holders = [*first_run, paragraph, *styles]
        half_points = _setting(holders, "w:rPr", "w:sz") or ""
        outline = _setting(holders, "w:pPr", "w:outlineLvl") or ""
        level = int(outline) + 1 if outline in tuple("012345") else 0
        return Line(
            "",
            bullet=not level and _is_on(_setting(holders, "w:pPr", "w:numPr", "w:numId")),
            bold=_is_on(_setting(holders, "w:rPr", "w:b")),
            size=int(half_points) / 2 if half_points.isdecimal() else 11.0,
            heading_level=level,
            emphasis=_emphasis(runs, styles),
        )

    def _style_chain(self, style_id: str | None) -> list[Element]:
        chain: list[Element] = []
        while style_id and (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = _setting([style], "w:basedOn")
        return chain
