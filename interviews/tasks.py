from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from accounts.locking import lock_account
from interviews.models import Interview
from interviews.postings.analysis import analyse
from interviews.postings.fetching import fetch_ended
from interviews.postings.intake import request_analysis
from interviews.postings.models import Posting
from interviews.postings.settling import counted_in, settle
from interviews.preparation import write_questions
from skillmemory.work.chores import chore


def _mark_failed(interview_id: int) -> None:
    waiting = Interview.objects.filter(pk=interview_id, status=Interview.Status.PENDING)
    waiting.update(status=Interview.Status.FAILED)


def _revive(interview_id: int) -> bool:
    failed = Interview.objects.filter(pk=interview_id, status=Interview.Status.FAILED)
    if not failed.update(status=Interview.Status.PENDING):
        return False
    for posting in Posting.objects.filter(interviews=interview_id, status=Posting.Status.FAILED):
        request_analysis(posting)
    return True


@chore("prepare_interview", give_up=_mark_failed, revive=_revive, title=_("Preparing an interview"))
def prepare_interview(interview_id: int) -> None:
    """Analyses the postings itself, so that it never waits behind a batch."""
    interview = Interview.objects.filter(pk=interview_id).first()
    if interview and not _waits_for_a_link(interview):
        for posting in interview.postings.all():
            analyse(posting)
        settle(interview.owner, counted_in(interview.postings.all()))
        write_questions(interview)


@receiver(fetch_ended)
def resume_interviews(*, posting: Posting, **signal: Any) -> None:
    """Prepare those that were waiting for this posting's link."""
    for interview in posting.interviews.filter(status=Interview.Status.PENDING):
        prepare_interview.request(interview.pk, posting.owner)


@transaction.atomic
def _waits_for_a_link(interview: Interview) -> bool:
    """Under the lock, so that a fetch which ends after this look sees the interview."""
    lock_account(interview.owner)
    return interview.postings.filter(status=Posting.Status.FETCHING).exists()
