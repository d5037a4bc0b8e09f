"""Take a pending interview to its questions."""

from django.db import transaction

from accounts.locking import lock_account
from interviews.gaps import fits
from interviews.models import Interview
from interviews.planning import plan
from skillmemory import episodes
from skillmemory.models import Event


@transaction.atomic
def write_questions(interview: Interview) -> None:
    """An interview whose jobs require nothing has failed: it is not a full match."""
    lock_account(interview.owner)
    if not Interview.objects.filter(pk=interview.pk, status=Interview.Status.PENDING).exists():
        return
    found = fits(interview.owner, list(interview.postings.all()))
    if any(fit.needs for fit in found) or interview.postings.exclude(conditions=None).exists():
        plan(interview, found)
        episodes.record(interview.owner, Event.ASKED, interview.occasion())
        interview.status = Interview.Status.READY
    else:
        interview.status = Interview.Status.FAILED
    interview.save(update_fields=["status"])
