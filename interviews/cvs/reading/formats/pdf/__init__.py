import pypdfium2

from ...errors import Problem, UnreadableCV
from ...lines import Line
from .. import plain


def read(data: bytes) -> list[Line]:
    pages = pypdfium2.PdfDocument(data)
    lines = plain.read("\n".join(page.get_textpage().get_text_range() for page in pages))
    if not lines:
        raise UnreadableCV(Problem.NO_TEXT)
    return lines
