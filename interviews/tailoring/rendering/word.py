"""The CV as a Word document, whose look comes from named styles alone."""

from io import BytesIO

import docx
from django.utils import timezone
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph

from .paper import Paper
from .sheet import Contact, Item, Line, Sheet
from .word_styles import apply_design

_LONGEST_PROPERTY = 255


def write(sheet: Sheet, paper: Paper) -> bytes:
    document = docx.Document()
    apply_design(document, paper, sheet.language)
    _describe(document, sheet)
    _add_header(document, sheet)
    for part in sheet.parts:
        document.add_heading(part.title, 1)
        for item in part.items:
            _add_item(document, item)
        for line in part.lines:
            _add_line(document, line)
    document.save(file := BytesIO())
    return file.getvalue()


def _describe(document: Document, sheet: Sheet) -> None:
    properties = document.core_properties
    properties.title = sheet.title[:_LONGEST_PROPERTY]
    properties.author = sheet.name[:_LONGEST_PROPERTY]
    properties.language = sheet.language
    properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = timezone.now()


def _add_header(document: Document, sheet: Sheet) -> None:
    for text, style in ((sheet.name, "Title"), (sheet.label, "Subtitle")):
        if text:
            document.add_paragraph(text, style)
    details = document.add_paragraph(style="Contacts")
    for place, contact in enumerate(sheet.contacts):
        if place:
            details.add_run(" | ")
        _add_contact(details, contact)


def _add_contact(paragraph: Paragraph, contact: Contact) -> None:
    run = paragraph.add_run(contact.text)
    if contact.target:
        relation = paragraph.part.relate_to(contact.target, RELATIONSHIP_TYPE.HYPERLINK, True)
        link = OxmlElement("w:hyperlink", {qn("r:id"): relation})
        run.element.addprevious(link)
        link.append(run.element)


def _add_item(document: Document, item: Item) -> None:
    if item.heading or item.period:
        _add_item_header(document, item)
    for text in item.paragraphs:
        document.add_paragraph(text)
    for text in item.bullets:
        document.add_paragraph(text, "List Bullet")


def _add_item_header(document: Document, item: Item) -> None:
    is_one_line = not (item.place or item.paragraphs or item.bullets)
    header = [document.add_paragraph(item.heading, "Entry" if is_one_line else "Heading 2")]
    if item.period:
        # A character style cannot switch off the bold of its paragraph.
        header[0].add_run(f"\t{item.period}", "Period").bold = False
    if item.place:
        header.append(document.add_paragraph(item.place, "Place"))
    header[-1].paragraph_format.keep_with_next = bool(item.paragraphs or item.bullets)


def _add_line(document: Document, line: Line) -> None:
    paragraph = document.add_paragraph()
    if line.label:
        paragraph.add_run(f"{line.label} ", "Strong")
    paragraph.add_run(line.text)
