from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from interviews.postings.models import Posting


class Batch(models.Model):
    """One upload. Where it stands follows from its files and rows: see `progress`."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="batches")
    name = models.TextField(help_text="Its first file's name.")
    file_count = models.PositiveSmallIntegerField(default=1)
    language = models.CharField(max_length=2, choices=settings.LANGUAGES)
    is_discarded = models.BooleanField(default=False)
    # Rows up to this id have been handed to a worker.
    tried_until = models.BigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    worked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return f"{self.name} +{self.file_count - 1}" if self.file_count > 1 else self.name


class BatchFile(models.Model):
    """A file that has yet to become rows. It is deleted once it has."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="files")
    name = models.TextField()
    is_member = models.BooleanField(default=False, help_text="It came out of a ZIP.")
    columns = models.JSONField(default=dict, help_text="The person's choice of headers, by role.")
    headers = models.JSONField(default=list)
    preview = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Piece(models.Model):
    """A stretch of a file's bytes, so that no query carries a whole upload."""

    file = models.ForeignKey(BatchFile, models.CASCADE, related_name="pieces")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"piece {self.pk}"


class BatchRow(models.Model):
    """One posting of an upload or, with `file`, a whole file that is held up."""

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("row", "Waiting")
        ANALYSED = "analysed", pgettext_lazy("row", "Analysed")
        DUPLICATE = "duplicate", pgettext_lazy("row", "Duplicate")
        LEFT_OUT = "left_out", pgettext_lazy("row", "Left out")
        NEEDS_TEXT = "needs_text", pgettext_lazy("row", "Needs text")
        NEEDS_COLUMNS = "needs_columns", pgettext_lazy("row", "Choose columns")
        REFUSED = "refused", pgettext_lazy("row", "Unreadable")
        FAILED = "failed", pgettext_lazy("row", "Failed")
        CANCELLED = "cancelled", pgettext_lazy("row", "Cancelled")

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="rows")
    file = models.OneToOneField(BatchFile, models.CASCADE, null=True, related_name="holdup")
    posting = models.ForeignKey(Posting, models.SET_NULL, null=True, related_name="batch_rows")
    source = models.TextField()
    title = models.TextField(blank=True)
    company = models.TextField(blank=True)
    url = models.TextField(blank=True)
    details = models.JSONField(default=dict, db_default={}, blank=True)
    # Emptied once the posting holds it.
    text = models.TextField(blank=True)
    status = models.CharField(max_length=15, choices=Status, default=Status.WAITING)
    reason = models.TextField(blank=True)
    # An upload that is removed hands this on to the others that hold the same job.
    made_posting = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(name="waiting_rows", fields=["batch", "id"], condition=Q(status="waiting"))
        ]

    def __str__(self) -> str:
        return self.source
