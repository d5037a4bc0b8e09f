from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from accounts.locking import lock_account
from accounts.models import User
from skillmemory.work.chores import Chore, every_chore
from skillmemory.work.models import Queue, Work


def failed_work() -> QuerySet[Work]:
    return Work.objects.exclude(failed_at=None).order_by("-failed_at", "-pk")


def retry(failures: Iterable[Work]) -> int:
    """Return how many were queued again. The others had nothing left to do, and are dropped."""
    chores, queued = every_chore(), 0
    for work in failures:
        with suppress(User.DoesNotExist):
            queued += _retry(work, chores.get(work.chore))
    return queued


@transaction.atomic
def _retry(work: Work, chore: Chore | None) -> bool:
    if work.owner:
        lock_account(work.owner)
    # Of two clicks, only the one that deletes the row goes on.
    is_first, _ = failed_work().filter(pk=work.pk).delete()
    if not (is_first and chore) or (chore.revive and not chore.revive(work.subject_id)):
        return False
    replace(chore, queue=Queue(work.queue)).request(work.subject_id, work.owner)
    return True
