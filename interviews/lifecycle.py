"""Start and finish interviews."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.storage import require_room
from interviews.consolidation.tasks import request_consolidation
from interviews.models import Interview
from interviews.postings.intake import request_analysis
from interviews.postings.models import Posting
from interviews.postings.settling import counted_in, settle, unsettled
from interviews.postings.tasks import analyse_posting, fetch_posting
from interviews.preparation import write_questions
from interviews.tasks import prepare_interview, resume_interviews
from skillmemory import episodes
from skillmemory.models import Event
from skillmemory.taxonomy.corrections import drop_unused_skills

MAX_POSTINGS = 200
_MOST_SETTLED_IN_A_REQUEST = 80


@transaction.atomic
def start_interview(owner: User, postings: Sequence[Posting]) -> Interview:
    if not postings:
        raise Refusal(_("Choose at least one job."))
    if len(postings) > MAX_POSTINGS:
        raise Refusal(
            _("One interview can cover %(limit)d jobs at most.") % {"limit": MAX_POSTINGS}
        )
    if len({posting.is_sample for posting in postings}) > 1:
        raise Refusal(_("Sample jobs and your own cannot share an interview."))
    if len(postings) > 1 and not postings[0].is_sample:  # One job can always be answered.
        require_room(owner)
    interview = Interview.objects.create(owner=owner, is_sample=postings[0].is_sample)
    interview.postings.set(postings)
    prepare(interview)
    return interview


@transaction.atomic
def resume_or_start(owner: User, postings: Sequence[Posting]) -> Interview:
    """Go back to the interview on exactly these jobs, if there is one."""
    lock_account(owner)
    if not (interview := interview_on(owner, postings)):
        return start_interview(owner, postings)
    if interview.status == Interview.Status.FAILED:
        prepare(interview)
    return interview


def interview_on(owner: User, postings: Sequence[Posting]) -> Interview | None:
    candidates = owner.interviews.filter(postings__in=postings[:1]).prefetch_related("postings")
    return next((found for found in candidates if set(found.postings.all()) == set(postings)), None)


@transaction.atomic
def prepare(interview: Interview) -> None:
    """Postings that are already analysed need no worker, so the interview is ready at once."""
    interview.status = Interview.Status.PENDING
    interview.save(update_fields=["status"])
    for posting in interview.postings.filter(status=Posting.Status.FAILED):
        request_analysis(posting)
    counted = counted_in(interview.postings.all())
    is_long_job = unsettled(counted).count() > _MOST_SETTLED_IN_A_REQUEST
    if is_long_job or interview.postings.filter(status__in=Posting.UNDER_WAY).exists():
        prepare_interview.request(interview.pk, interview.owner)
    else:
        settle(interview.owner, counted)
        write_questions(interview)


def revive(interview: Interview) -> None:
    """Try an interview that found nothing again, once its jobs have been edited."""
    unreadable = interview.postings.filter(status=Posting.Status.FAILED)
    if interview.status == Interview.Status.FAILED and not unreadable.exists():
        prepare(interview)


def reopen_interviews(*, posting_id: int, **signal: Any) -> None:
    """They failed for want of this posting's requirements."""
    for interview in Interview.objects.filter(postings=posting_id, status=Interview.Status.FAILED):
        prepare(interview)


@transaction.atomic
def finish(interview: Interview) -> None:
    """Drafts stay drafts, and the interview can still be opened and changed."""
    lock_account(interview.owner)
    interview.refresh_from_db(fields=["status"])
    if interview.status == Interview.Status.FINISHED:
        return
    if interview.status != Interview.Status.READY:
        raise Refusal(_("This interview has no questions yet, so it cannot be finished."))
    interview.status, interview.finished_at = Interview.Status.FINISHED, timezone.now()
    interview.save(update_fields=["status", "finished_at"])
    episodes.record(interview.owner, Event.FINISHED, interview.occasion())
    request_consolidation(interview.owner)


@transaction.atomic
def delete_posting(posting: Posting) -> None:
    """An interview goes with its last job. The answers given in it stay."""
    owner = posting.owner
    lock_account(owner)
    analyse_posting.cancel(posting.pk)
    fetch_posting.cancel(posting.pk)
    resume_interviews(posting=posting)
    posting.delete()
    for interview in owner.interviews.filter(postings=None):
        prepare_interview.cancel(interview.pk)
        interview.delete()
    drop_unused_skills(owner)
