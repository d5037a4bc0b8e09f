from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.utils.module_loading import autodiscover_modules

from accounts.locking import lock_account
from accounts.models import User
from exchange.workload.revivals import REVIVALS
from skillmemory.work.chores import chore_named
from skillmemory.work.models import Queue, Work


def failed_work() -> QuerySet[Work]:
    return Work.objects.exclude(failed_at=None).order_by("-failed_at", "-pk")


def retry(failures: Iterable[Work]) -> int:
    """Return how many were queued again. The others had nothing left to do, and are dropped."""
    autodiscover_modules("tasks")  # Only a worker is sure to have met every chore.
    queued = 0
    for work in failures:
        with suppress(User.DoesNotExist):
            queued += _retry(work)
    return queued


@transaction.atomic
def _retry(work: Work) -> bool:
    if work.owner:
        lock_account(work.owner)
    # Of two clicks, only the one that deletes the row goes on.
    is_first, _ = failed_work().filter(pk=work.pk).delete()
    chore, revive = chore_named(work.chore), REVIVALS.get(work.chore)
    if not (is_first and chore) or (revive and not revive(work.subject_id)):
        return False
    replace(chore, queue=Queue(work.queue)).request(work.subject_id, work.owner)
    return True
