"""One person's batch work, cut into short steps so that everybody's takes turns."""

import time

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone, translation

from accounts.models import User
from interviews.batches.discarding import discard_chunk
from interviews.batches.importing import import_chunk, mishap
from interviews.batches.models import Batch, BatchFile, BatchRow
from interviews.batches.reading import hold_up, read_file

STEP_SECONDS = 1.0


def unfinished(owner: User) -> QuerySet[Batch]:
    """The one that has waited longest comes first."""
    files = BatchFile.objects.filter(batch=OuterRef("pk"), holdup=None)
    rows = BatchRow.objects.filter(batch=OuterRef("pk"), status=BatchRow.Status.WAITING)
    has_work = Q(is_discarded=True) | Exists(files) | Exists(rows)
    return owner.batches.filter(has_work).order_by("worked_at")


def take_step(batch: Batch) -> None:
    with translation.override(batch.language):
        if batch.is_discarded:
            discard_chunk(batch)
        elif _next_file(batch):
            _read_some_files(batch)
        else:
            import_chunk(batch)
    Batch.objects.filter(pk=batch.pk).update(worked_at=timezone.now())


def set_aside_obstacle(batch: Batch) -> None:
    """Fail what the next step would start with, after that step has run out of attempts."""
    with translation.override(batch.language):
        if batch.is_discarded:
            Batch.objects.filter(pk=batch.pk).update(is_discarded=False)
        elif file := _next_file(batch):
            hold_up(file, BatchRow.Status.FAILED, mishap())
        elif row := batch.rows.filter(status=BatchRow.Status.WAITING).first():
            batch.rows.filter(pk=row.pk).update(status=BatchRow.Status.FAILED, reason=mishap())


def _read_some_files(batch: Batch) -> None:
    deadline = time.monotonic() + STEP_SECONDS
    while (file := _next_file(batch)) and time.monotonic() < deadline:
        read_file(file)


def _next_file(batch: Batch) -> BatchFile | None:
    return batch.files.filter(holdup=None).first()
