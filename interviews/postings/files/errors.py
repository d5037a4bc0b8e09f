"""Why a file of postings could not be read, and what the person can do about it."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal

NO_POSTINGS = _("There are no postings in this file.")
UNSUPPORTED = _(
    "This kind of file cannot be read. Use CSV, TSV, XLSX, JSON, JSON Lines, a saved page, "
    "text, PDF, DOCX, or a ZIP of them."
)
DAMAGED = _("This file is damaged or incomplete. Save it again, or paste the text of the posting.")
LOCKED = _("This file is protected by a password. Use a copy without one.")
OLD_WORD = _("This file is in the old Word format (.doc). Save it as DOCX or PDF.")


class UnreadablePostings(Refusal):
    """The whole file is refused."""


class AmbiguousColumns(UnreadablePostings):
    """Only the person can say which column is which. Each `preview` row lines up with `headers`."""

    def __init__(self, headers: list[str], preview: list[list[str]]) -> None:
        message = gettext(
            "It is not clear which column holds the text of the postings. "
            "Choose one, or name it “description”. The columns are: %(headers)s."
        )
        super().__init__(message % {"headers": ", ".join(headers[:40])})
        self.headers = headers
        self.preview = preview
