"""Each person has one run of these waiting in the queue. A run asks for the next, at the back."""

from celery import shared_task
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.locking import lock_account
from accounts.models import User
from interviews.batches import steps
from interviews.batches.models import Batch, BatchRow
from interviews.batches.rereading import outdated, reread_some
from interviews.gaps import weigh_evidence
from interviews.postings.settling import counted_in, settle, unsettled
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue

WORDINGS_PER_STEP = 50


def _skip_obstacle(user_id: int) -> None:
    owner = User.objects.get(pk=user_id)
    lock_account(owner)
    if batch := steps.unfinished(owner).first():
        steps.set_aside_obstacle(batch)
        advance_batches.request_once(user_id, owner)


def _revive_failed_rows(user_id: int) -> bool:
    """Unlike the person's own Retry, it leaves alone what they cancelled."""
    failed = BatchRow.objects.filter(batch__owner=user_id, status=BatchRow.Status.FAILED)
    found = Batch.objects.filter(pk__in=failed.values("batch")).update(tried_until=0)
    failed.exclude(file=None).delete()
    failed.update(status=BatchRow.Status.WAITING, reason="")
    return bool(found)


@chore(
    "advance_batches",
    Queue.BATCH,
    give_up=_skip_obstacle,
    carries_on=True,
    revive=_revive_failed_rows,
    title=_("Reading an upload of jobs"),
)
def advance_batches(user_id: int) -> None:
    owner = User.objects.filter(pk=user_id).first()
    if owner is None:
        return
    if any(map(steps.is_shareable, steps.unfinished(owner)[:1])):
        advance_batches.request_once(user_id, owner)  # For a worker that is idle meanwhile.
    if advance(owner):
        with transaction.atomic():
            lock_account(owner)
            follower = advance_batches if steps.unfinished(owner).exists() else settle_requirements
            follower.request_once(user_id, owner)


def advance(owner: User) -> bool:
    """Take one step. False means that what is left is in other hands, which will carry on."""
    batches = list(steps.unfinished(owner))
    return not batches or any(map(steps.take_step, batches))


@chore("settle_requirements", Queue.BATCH, title=_("Matching an upload’s requirements to skills"))
def settle_requirements(user_id: int) -> None:
    """It gives way to the person's uploads, which ask for it again when they end."""
    owner = User.objects.filter(pk=user_id).first()
    if owner is None or steps.unfinished(owner).exists():
        return
    counted = counted_in(owner.postings.all())
    changed = settle(owner, counted, WORDINGS_PER_STEP)
    weigh_evidence(owner, changed)
    if unsettled(counted).exists():
        settle_requirements.request_once(user_id, owner)


@chore("reread_jobs", Queue.BATCH, title=_("Reading a person’s jobs again after an upgrade"))
def reread_jobs(user_id: int) -> None:
    if owner := User.objects.filter(pk=user_id).first():
        reread_some(owner)
        with transaction.atomic():
            lock_account(owner)
            follower = (
                reread_jobs if outdated().filter(owner=owner).exists() else settle_requirements
            )
            follower.request_once(user_id, owner)


@shared_task  # type: ignore[untyped-decorator]
def reread_outdated() -> None:
    """At each start, and by the hour for the jobs of an older export."""
    for owner in User.objects.filter(pk__in=outdated().values("owner")):
        if not reread_jobs.rows(owner.pk).filter(failed_at=None).exists():
            reread_jobs.request(owner.pk, owner)
