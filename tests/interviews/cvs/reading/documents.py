"""Small PDF and DOCX files, built in memory."""

import io
import zipfile
from collections.abc import Iterable
from typing import NamedTuple

import docx
from docx.document import Document
from fpdf import FPDF
from PIL import Image


class Text(NamedTuple):
    """Text placed on an A4 page, in points from its top left corner."""

    x: float
    y: float
    text: str
    size: float = 10
    bold: bool = False


def make_pdf(lines: Iterable[str], password: str | None = None) -> bytes:
    """One column that wraps and flows over pages. The text must fit Windows-1252."""
    pdf = _new_pdf()
    if password:
        pdf.set_encryption(owner_password=password, user_password=password)
    pdf.add_page()
    for line in lines:
        pdf.multi_cell(0, 14, line, align="L", new_x="LMARGIN", new_y="NEXT")
    return bytes(pdf.output())


def make_laid_out_pdf(*pages: Iterable[Text]) -> bytes:
    """Drawn row by row, so the file's own order interleaves any columns."""
    pdf = _new_pdf()
    for page in pages:
        pdf.add_page()
        for item in sorted(page, key=lambda item: (item.y, item.x)):
            pdf.set_font("Helvetica", "B" if item.bold else "", item.size)
            pdf.text(item.x, item.y, item.text)
    return bytes(pdf.output())


def column(x: float, y: float, lines: Iterable[str]) -> list[Text]:
    return [Text(x, y + 14 * row, line) for row, line in enumerate(lines) if line]


def make_scanned_pdf() -> bytes:
    pdf = _new_pdf()
    pdf.add_page()
    pdf.image(io.BytesIO(make_picture()), w=500)
    return bytes(pdf.output())


def make_picture() -> bytes:
    file = io.BytesIO()
    Image.linear_gradient("L").save(file, "PNG")
    return file.getvalue()


def make_docx(lines: Iterable[str]) -> bytes:
    """A paragraph per line; those that start with "- " are real list items."""
    document = docx.Document()
    for line in lines:
        style = "List Bullet" if line.startswith("- ") else None
        document.add_paragraph(line.removeprefix("- "), style)
    return saved(document)


def make_zip(members: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def saved(document: Document) -> bytes:
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _new_pdf() -> FPDF:
    pdf = FPDF(unit="pt")
    pdf.core_fonts_encoding = "cp1252"
    pdf.set_font("Helvetica", size=10)
    return pdf
