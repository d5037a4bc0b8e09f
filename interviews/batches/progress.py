"""Where a batch stands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import models
from django.db.models import Count

from interviews.batches.models import Batch, BatchFile, BatchRow

Outcome = BatchRow.Status

RETRYABLE = (Outcome.FAILED, Outcome.CANCELLED)


class Status(models.TextChoices):
    PENDING = "pending"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class Progress:
    """Every row is counted once: as waiting, analysed, a duplicate, failed or left out."""

    batch: Batch
    is_reading: bool
    counts: Counter[str]

    @property
    def status(self) -> Status:
        if self.is_reading or self.waiting or self.batch.is_discarded:
            return Status.PENDING
        return Status.DONE if self.imported or self.needs_text else Status.FAILED

    @property
    def total(self) -> int:
        return self.counts.total() - self.left_out

    @property
    def left_out(self) -> int:
        return self.counts[Outcome.LEFT_OUT]

    @property
    def waiting(self) -> int:
        return self.counts[Outcome.WAITING]

    @property
    def finished(self) -> int:
        return self.total - self.waiting

    @property
    def analysed(self) -> int:
        return self.counts[Outcome.ANALYSED]

    @property
    def duplicates(self) -> int:
        return self.counts[Outcome.DUPLICATE]

    @property
    def imported(self) -> int:
        return self.analysed + self.duplicates

    @property
    def is_repeat(self) -> bool:
        """It named jobs, and the person had them all."""
        rows = self.batch.rows
        is_all_known = not self.analysed and not rows.filter(made_posting=True).exists()
        return is_all_known and rows.filter(posting__isnull=False).exists()

    @property
    def failed(self) -> int:
        return self.finished - self.imported

    @property
    def needs_text(self) -> int:
        return self.counts[Outcome.NEEDS_TEXT]

    @property
    def retryable(self) -> int:
        return sum(self.counts[outcome] for outcome in RETRYABLE)

    @property
    def unclear_files(self) -> list[BatchFile]:
        if not self.counts[Outcome.NEEDS_COLUMNS]:
            return []
        return list(self.batch.files.filter(holdup__status=Outcome.NEEDS_COLUMNS))

    @property
    def outcomes(self) -> list[tuple[Outcome, int]]:
        return [(outcome, self.counts[outcome]) for outcome in Outcome if self.counts[outcome]]


def progress_of(batch: Batch) -> Progress:
    return progress_of_each([batch])[0]


def progress_of_each(batches: Sequence[Batch]) -> list[Progress]:
    # Files first: one that is read between the two queries then shows as both, not as neither.
    unread = BatchFile.objects.filter(batch__in=batches, holdup=None).order_by()
    reading = set(unread.values_list("batch", flat=True).distinct())
    rows = BatchRow.objects.filter(batch__in=batches).order_by()
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for batch_id, status, count in rows.values_list("batch", "status").annotate(Count("pk")):
        counts[batch_id][status] = count
    return [Progress(batch, batch.pk in reading, counts[batch.pk]) for batch in batches]
