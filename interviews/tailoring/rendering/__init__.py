"""Turn a JSON Resume into a file that can be sent."""

from enum import StrEnum

from interviews.cvs.outline import Record

from . import fonts, json_resume, markdown, pdf, word
from .paper import Paper
from .sheet import sheet_of
from .style import USUAL, Style

__all__ = ["Format", "Paper", "Style", "page_count", "render", "unprintable"]


class Format(StrEnum):
    """Each value is the extension of its file."""

    pdf = "pdf"
    docx = "docx"
    markdown = "md"
    json = "json"

    @property
    def content_type(self) -> str:
        return _CONTENT_TYPES[self]


_CONTENT_TYPES = {
    Format.pdf: "application/pdf",
    Format.docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    Format.markdown: "text/markdown; charset=utf-8",
    Format.json: "application/json",
}


def render(
    resume: Record, format: Format, language: str, paper: str, style: Style = USUAL
) -> bytes:
    match format:
        case Format.pdf:
            return pdf.write(sheet_of(resume, language, style), Paper(paper))
        case Format.docx:
            return word.write(sheet_of(resume, language, style), Paper(paper))
        case Format.markdown:
            return markdown.write(sheet_of(resume, language, style))
        case Format.json:
            return json_resume.write(resume, style)


def page_count(resume: Record, language: str, paper: str, style: Style = USUAL) -> int:
    """The length of the PDF."""
    return pdf.page_count(sheet_of(resume, language, style), Paper(paper))


def unprintable(resume: Record) -> set[str]:
    """The characters that no font of the PDF has."""
    return fonts.lacking(pdf.characters(sheet_of(resume, "en")))
