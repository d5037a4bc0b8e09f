"""Store a change, with everything that follows from it: the CV's text and memory's roles."""

from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews.cvs.access import own_cv
from interviews.cvs.editing.parts import Stale, fingerprint
from interviews.cvs.jobs import relink_roles
from interviews.cvs.models import CV
from interviews.cvs.reading import MAX_CHARACTERS
from interviews.cvs.reading.schema import Record
from interviews.cvs.reading.transcript import transcribe


@transaction.atomic
def change_cv(cv: CV, change: Callable[[Record], Record]) -> CV:
    """Apply `change` to the document as it stands once this person's other writers are done."""
    lock_account(cv.owner)
    cv = own_cv(cv.owner, cv.pk)
    if (resume := change(cv.resume)) != cv.resume:
        _store(cv, resume, earlier=cv.resume)
    return cv


@transaction.atomic
def undo_change(cv: CV, seen: str) -> CV:
    """`seen` is the fingerprint of the document on the page that asked."""
    lock_account(cv.owner)
    cv = own_cv(cv.owner, cv.pk)
    if cv.earlier_resume is None or fingerprint(cv.resume) != seen:
        raise Stale
    _store(cv, cv.earlier_resume, earlier=None)
    return cv


def _store(cv: CV, resume: Record, earlier: Record | None) -> None:
    text = transcribe(resume)
    if len(text) > max(MAX_CHARACTERS, len(transcribe(cv.resume))):
        raise Refusal(_("A CV can hold up to 60,000 characters. Shorten this and save again."))
    before = cv.resume
    cv.resume, cv.earlier_resume, cv.text = resume, earlier, text
    cv.save()
    relink_roles(cv, before)
