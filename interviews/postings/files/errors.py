"""Why a file of postings could not be read, and what the person can do about it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from interviews.documents.bulk import TooMany
from interviews.documents.errors import Problem, UnreadableDocument

_MESSAGES = {
    Problem.EMPTY: _("There are no postings in this file."),
    Problem.UNSUPPORTED: _(
        "This kind of file cannot be read. Use CSV, TSV, XLSX, JSON, JSON Lines, a saved page, "
        "text, PDF, DOCX, or a ZIP of them."
    ),
    Problem.CORRUPT: _(
        "This file is damaged or incomplete. Save it again, or paste the text of the posting."
    ),
    Problem.PASSWORD: _("This file is protected by a password. Use a copy without one."),
    Problem.OLD_FORMAT: _("This file is in the old Word format (.doc). Save it as DOCX or PDF."),
    Problem.NO_TEXT: _(
        "No text found in this file. It may be a scan or a picture. "
        "Paste the text of the posting instead."
    ),
    Problem.TOO_LARGE: _(
        "This file holds too much. A PDF or DOCX may have 20 pages and 60,000 characters; "
        "save a very large spreadsheet as CSV."
    ),
    Problem.TOO_SLOW: _("This file took too long to read. Save it as CSV or text instead."),
}


class UnreadablePostings(Refusal):
    """The whole file is refused."""


class NotAPosting(UnreadablePostings):
    """It could be read, and is something else."""


class ListOfJobs(NotAPosting):
    def __init__(self) -> None:
        super().__init__(
            _("This is a careers page or a list of jobs. Open one job and use its own page.")
        )


class ClosedJob(NotAPosting):
    def __init__(self) -> None:
        super().__init__(_("This page only says that the job is closed or gone."))


class AmbiguousColumns(UnreadablePostings):
    """Only the person can say which column is which. Each `preview` row lines up with `headers`."""

    def __init__(self, headers: list[str], preview: list[list[str]]) -> None:
        message = gettext(
            "It is not clear which column holds the text of the postings. "
            "Choose one, or name it “description”. The columns are: %(headers)s."
        )
        super().__init__(message % {"headers": Truncator(", ".join(headers[:40])).chars(1000)})
        self.headers = headers
        self.preview = preview


def refusal_for(problem: Problem) -> UnreadablePostings:
    return UnreadablePostings(_MESSAGES[problem])


@contextmanager
def worded_for_postings() -> Iterator[None]:
    try:
        yield
    except TooMany as error:
        raise UnreadablePostings(error.message) from error
    except UnreadableDocument as error:
        raise refusal_for(error.code) from error
