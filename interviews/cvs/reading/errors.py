"""Why a CV could not be read, and what the person can do about it."""

from django.utils.translation import gettext_lazy as _

from interviews.documents.errors import Problem, UnreadableDocument

__all__ = ["Problem", "UnreadableCV"]


_MESSAGES = {
    Problem.NO_TEXT: _(
        "No text found in this file. It may be a scan or a picture. "
        "Paste the text of your CV instead."
    ),
    Problem.PASSWORD: _(
        "This file is protected by a password. "
        "Upload a copy without one, or paste the text of your CV."
    ),
    Problem.CORRUPT: _(
        "This file is damaged or incomplete. Save it again, or paste the text of your CV."
    ),
    Problem.OLD_FORMAT: _(
        "This file is in the old Word format (.doc). "
        "Save it as DOCX or PDF, or paste the text of your CV."
    ),
    Problem.UNSUPPORTED: _(
        "This kind of file cannot be read. "
        "Upload a PDF, DOCX, text or JSON Resume file, or LinkedIn's export, "
        "or paste the text of your CV."
    ),
    Problem.EMPTY: _("This CV is empty. Choose another file, or paste the text of your CV."),
    Problem.TOO_LARGE: _(
        "This is too large for a CV: the limits are 5 MB, 20 pages, 60,000 characters, "
        "5,000 lines and 300 jobs. Upload a smaller file, or paste the text that matters."
    ),
    Problem.TOO_SLOW: _("This file took too long to read. Paste the text of your CV instead."),
}


class UnreadableCV(UnreadableDocument):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.message = _MESSAGES[self.code]
