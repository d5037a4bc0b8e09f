"""Why a link gave no posting."""

from django.db.models import TextChoices
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal


class Cause(TextChoices):
    PRIVATE = (
        "private",
        _("This link leads to a private network, and only public sites are fetched."),
    )
    NOT_A_PAGE = "not_a_page", _("This link does not lead to a web page.")
    CREDENTIALS = (
        "credentials",
        _("This link holds a user name or a password, so it is not fetched."),
    )
    UNKNOWN_SITE = "unknown_site", _("No site answers to the name in this link.")
    UNREACHABLE = "unreachable", _("The site could not be reached, or it answered with an error.")
    INSECURE = "insecure", _("The site’s security certificate could not be verified.")
    TIMEOUT = "timeout", _("The site took too long to answer.")
    REDIRECTS = "redirects", _("This link redirects too many times.")
    WALLED = "walled", _("The site asks for a sign-in, or does not let programs read its pages.")
    GONE = "gone", _("The posting is no longer at this link. It may have been closed.")
    TOO_BIG = "too_big", _("The page is too big to be one posting.")
    SHELL = "shell", _("The page arrived empty: the site loads the posting with JavaScript.")
    EMBEDDED = (
        "embedded",
        _("This link leads to a careers page that loads the job with JavaScript."),
    )
    UNREADABLE = "unreadable", _("No text could be read from what this link leads to.")
    MANY_JOBS = "many_jobs", _("This link leads to a list of jobs, not to a single one.")


class Unfetchable(Refusal):
    def __init__(self, cause: Cause) -> None:
        super().__init__(format_lazy("{} {}", cause.label, _("Paste the text of the posting.")))
        self.cause = cause
