"""Notice a CV that is given where a posting belongs."""

import re

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from interviews.cvs.reading.dates import find_range
from interviews.cvs.reading.vocabulary import key, meanings
from interviews.postings.hiring import found_in
from interviews.postings.models import MAX_POSTING_LENGTH

_CONTACT = re.compile(r"\w@\w|linkedin\.com/in/|\d{3}\)?[ .-]?\d{3}[ .-]?\d{3}")
_SECTIONS = {"work", "education", "skills", "languages", "projects", "summary", "certificates"}
_OPENING = 400
_LONGEST_LINE = 300
_FEWEST_SIGNS = 4


class LooksLikeCV(Refusal):
    can_be_overruled = True

    def __init__(self) -> None:
        super().__init__(_("This looks like a CV. Is it really a job posting?"))


def looks_like_a_cv(text: str) -> bool:
    """A dated past, under a CV's headings or contact details, and no employer speaking."""
    text = text[:MAX_POSTING_LENGTH]
    lines = [line[:_LONGEST_LINE] for line in text.splitlines()]
    periods = sum(bool(find_range(line)) for line in lines)
    headings = {meanings("headings").get(key(line.partition(":")[0])) for line in lines}
    has_contact = bool(_CONTACT.search(text[:_OPENING]))
    signs = min(periods, 2) + min(len(headings & _SECTIONS), 3) + 2 * has_contact
    return periods > 0 and signs - 2 * len(found_in("cues", text)) >= _FEWEST_SIGNS
