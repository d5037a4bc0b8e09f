"""Background work that survives a dead worker, an emptied Redis, a restart or a full disk.

Asking for a chore writes a row in the caller's transaction. Redis only carries that row's id, and
the sweeper sends the id again for as long as the row is there.
"""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules
from django_stubs_ext import StrOrPromise

from accounts.models import User
from skillmemory.work import messages
from skillmemory.work.claims import claim, claim_named
from skillmemory.work.models import Queue, Work
from skillmemory.work.outages import database_has_room, is_out_of_room, when_database_is_back

MAX_ATTEMPTS = 3
PATIENCE = timedelta(seconds=3)
PAUSE_AFTER_ERROR = timedelta(seconds=10)
LATER = timedelta(seconds=45)
SWEEP_LIMIT = 200

_THE_SITE = 0

logger = logging.getLogger(__name__)
_chores: dict[str, "Chore"] = {}


@dataclass(frozen=True)
class Chore:
    """A function of one id. It must be safe to run twice, and to find its subject gone."""

    name: str
    run: Callable[[int], None]
    queue: Queue
    give_up: Callable[[int], None] | None
    # It goes on past what it gave up on, so asking for it again does not clear that failure.
    carries_on: bool = False
    # It holds its owner's lock for long, so the rest of their work waits without taking a worker.
    # Work with no owner is the site's, and takes turns likewise.
    runs_alone: bool = False
    # What the admin's page calls it.
    title: StrOrPromise = ""
    # Undoes `give_up` for an admin's Retry, under the owner's lock. False means that nothing is
    # left to retry, because the subject is gone or its owner has dealt with it since.
    revive: Callable[[int], bool] | None = None

    def request(self, subject_id: int, owner: User | None) -> None:
        if not self.carries_on:
            self.rows(subject_id).exclude(failed_at=None).delete()
        work = Work.objects.create(
            owner=owner,
            chore=self.name,
            subject_id=subject_id,
            queue=self.queue,
            requeue_at=timezone.now() + PATIENCE,
        )
        transaction.on_commit(lambda: _send(work))

    def request_once(self, subject_id: int, owner: User | None) -> None:
        """Unless a run that has yet to start will see the same state. Call it under a lock."""
        waiting = self.rows(subject_id).filter(attempts=0)
        if not waiting.filter(requeue_at__lte=timezone.now() + PATIENCE).exists():
            waiting.delete()  # What was left for later.
            self.request(subject_id, owner)

    def request_later(self, subject_id: int, owner: User | None) -> None:
        """For what nobody waits on: the sweeper sends it, so one run serves many requests."""
        if not self.rows(subject_id).filter(attempts=0).exists():
            due = timezone.now() + LATER
            Work.objects.create(
                owner=owner,
                chore=self.name,
                subject_id=subject_id,
                queue=self.queue,
                requeue_at=due,
            )

    def alone_on(self, subject_id: int) -> AbstractContextManager[bool]:
        """Enters with False while another process is inside it for this subject."""
        return claim_named(self.name, subject_id)

    def cancel(self, subject_id: int) -> None:
        self.rows(subject_id).delete()

    def rows(self, subject_id: int) -> QuerySet[Work]:
        return Work.objects.filter(chore=self.name, subject_id=subject_id)


def chore(
    name: str,
    queue: Queue = Queue.INTERACTIVE,
    give_up: Callable[[int], None] | None = None,
    *,
    carries_on: bool = False,
    runs_alone: bool = False,
    title: StrOrPromise = "",
    revive: Callable[[int], bool] | None = None,
) -> Callable[[Callable[[int], None]], Chore]:
    """Declare a chore in an app's `tasks.py`. Its name is stored, so it must never change."""

    def register(run: Callable[[int], None]) -> Chore:
        _chores[name] = Chore(name, run, queue, give_up, carries_on, runs_alone, title, revive)
        return _chores[name]

    return register


def chore_named(name: str) -> Chore | None:
    return _chores.get(name)


def every_chore() -> dict[str, Chore]:
    """By name. Only a worker is sure to have met them all already."""
    autodiscover_modules("tasks")
    return dict(_chores)


def perform(work_id: int) -> None:
    """Work that cannot start yet is left as it is, for the sweeper to send again."""
    with claim(work_id) as claimed:
        row = Work.objects.filter(pk=work_id, failed_at=None)
        work = row.first() if claimed else None
        if work is None or not database_has_room():
            return
        with _turn(work) as may_run:
            if may_run:
                _run_or_fail(work)


def requeue_stalled(queue: str | None = None, due_by: datetime | None = None) -> int:
    """Send again the work that is overdue, and return how much was sent."""
    overdue = Work.objects.filter(failed_at=None, requeue_at__lte=due_by or timezone.now())
    sent = [
        work.pk
        for name in ([queue] if queue else Queue.values)
        for work in overdue.filter(queue=name).order_by("requeue_at")[:SWEEP_LIMIT]
        if _send(work)
    ]
    return overdue.filter(pk__in=sent).update(requeue_at=timezone.now() + PATIENCE)


def _turn(work: Work) -> AbstractContextManager[bool]:
    alone = [name for name, declared in _chores.items() if declared.runs_alone]
    theirs = Work.objects.filter(owner=work.owner_id, chore__in=alone, failed_at=None)
    # Or the steps of a long upload, which overlap, would keep it from ever starting.
    if work.queue == Queue.BATCH and theirs.filter(pk__lt=work.pk).exists():
        return nullcontext(False)
    return claim_named("turn", work.owner_id or _THE_SITE, shared=work.chore not in alone)


def _run_or_fail(work: Work) -> None:
    if work.attempts >= MAX_ATTEMPTS:
        _fail(work)
        return
    session = connection.connection
    try:
        _attempt(work)
    except Exception as error:
        if session.closed or is_out_of_room(error):
            _excuse(work)
        else:
            _note_error(work, error)


def _attempt(work: Work) -> None:
    row = Work.objects.filter(pk=work.pk)
    # Counted before the run, so that work which kills its worker also runs out of attempts.
    row.update(attempts=F("attempts") + 1, requeue_at=timezone.now() + PATIENCE)
    _chores[work.chore].run(work.subject_id)
    row.delete()


def _excuse(work: Work) -> None:
    """A lost database or a full disk is not the work's fault, so that attempt does not count."""
    logger.warning("%s met a lost database or a full disk, and will run again", work)
    counted = Work.objects.filter(pk=work.pk, attempts__gt=work.attempts)
    when_database_is_back(lambda: counted.update(attempts=F("attempts") - 1))


def _note_error(work: Work, error: Exception) -> None:
    logger.error("%s failed", work, exc_info=error)
    row = Work.objects.filter(pk=work.pk)
    row.update(error=type(error).__name__, requeue_at=timezone.now() + PAUSE_AFTER_ERROR)


@transaction.atomic
def _fail(work: Work) -> None:
    alike = Work.objects.filter(chore=work.chore, subject_id=work.subject_id)
    alike.exclude(failed_at=None).delete()
    alike.filter(pk=work.pk).update(failed_at=timezone.now())
    declared = chore_named(work.chore)
    if declared and declared.give_up:
        declared.give_up(work.subject_id)


def _send(work: Work) -> bool:
    return messages.send("perform", work.pk, queue=work.queue)
