"""Batch work, cut into short steps so that everybody's takes turns.

Several workers may each import a new chunk of one batch. Any other step has the batch to itself.
"""

import time
from itertools import accumulate

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone, translation

from accounts.locking import lock_account
from accounts.models import User
from accounts.storage import StorageFull, usage_of
from interviews.batches.discarding import discard_chunk
from interviews.batches.importing import import_chunk, mishap
from interviews.batches.models import Batch, BatchFile, BatchRow
from interviews.batches.reading import hold_up, read_file
from skillmemory.work.claims import claim_named

STEP_SECONDS = 1.5
# About that much work.
CHUNK_ROWS = 60
CHUNK_CHARACTERS = 120_000


def unfinished(owner: User) -> QuerySet[Batch]:
    """The one that has waited longest comes first."""
    files = BatchFile.objects.filter(batch=OuterRef("pk"), holdup=None)
    rows = BatchRow.objects.filter(batch=OuterRef("pk"), status=BatchRow.Status.WAITING)
    has_work = Q(is_discarded=True) | Exists(files) | Exists(rows)
    return owner.batches.filter(has_work).order_by("worked_at")


def is_shareable(batch: Batch) -> bool:
    return not batch.is_discarded and not _next_file(batch) and _untried(batch).exists()


def take_step(batch: Batch) -> bool:
    """Return False, having done nothing, if another worker is in the way."""
    shared = is_shareable(batch)
    with claim_named("batch", batch.pk, shared=shared) as claimed:
        if claimed:
            with translation.override(batch.language):
                if not batch.is_discarded and usage_of(batch.owner).is_full:
                    _stop_for_room(batch)
                else:
                    (_import_new_chunk if shared else _work_alone)(batch)
            Batch.objects.filter(pk=batch.pk).update(worked_at=timezone.now())
    return claimed


def set_aside_obstacle(batch: Batch) -> None:
    """Fail what the next step would start with, after that step has run out of attempts."""
    with translation.override(batch.language):
        if batch.is_discarded:
            Batch.objects.filter(pk=batch.pk).update(is_discarded=False)
        elif file := _next_file(batch):
            hold_up(file, BatchRow.Status.FAILED, mishap())
        elif not _untried(batch).exists():
            first = _waiting(batch).values("pk")[:1]
            batch.rows.filter(pk__in=first).update(status=BatchRow.Status.FAILED, reason=mishap())


@transaction.atomic
def _stop_for_room(batch: Batch) -> None:
    """What is left is kept, for a retry to take up."""
    reason = str(StorageFull())
    for file in batch.files.filter(holdup=None).select_for_update(of=["self"]):
        hold_up(file, BatchRow.Status.FAILED, reason)
    lock_account(batch.owner)
    _waiting(batch).update(status=BatchRow.Status.FAILED, reason=reason)


def _import_new_chunk(batch: Batch) -> None:
    with transaction.atomic():
        current = Batch.objects.select_for_update(no_key=True).filter(pk=batch.pk).first()
        rows = list(_untried(current)[:CHUNK_ROWS]) if current else []
        sizes = accumulate(len(row.text) for row in rows)
        if rows := rows[: sum(size <= CHUNK_CHARACTERS for size in sizes)]:
            Batch.objects.filter(pk=batch.pk).update(tried_until=rows[-1].pk)
    import_chunk(batch, rows)


def _work_alone(batch: Batch) -> None:
    if batch.is_discarded:
        discard_chunk(batch)
    elif _next_file(batch):
        deadline = time.monotonic() + STEP_SECONDS
        while (file := _next_file(batch)) and time.monotonic() < deadline:
            read_file(file)
    else:
        # What a dead worker left goes one by one, so that a row which killed it fails alone.
        import_chunk(batch, list(_waiting(batch)[:1]))


def _next_file(batch: Batch) -> BatchFile | None:
    return batch.files.filter(holdup=None).first()


def _waiting(batch: Batch) -> QuerySet[BatchRow]:
    return batch.rows.filter(status=BatchRow.Status.WAITING)


def _untried(batch: Batch) -> QuerySet[BatchRow]:
    return _waiting(batch).filter(pk__gt=batch.tried_until)
