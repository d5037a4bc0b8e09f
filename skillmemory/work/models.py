from django.conf import settings
from django.db import models
from django.utils import timezone


class Queue(models.TextChoices):
    INTERACTIVE = "interactive"
    BATCH = "batch"


class Work(models.Model):
    """Something that a worker still has to do. The row is deleted once it is done."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    chore = models.CharField(max_length=100)
    subject_id = models.BigIntegerField()
    queue = models.CharField(max_length=20, choices=Queue)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    requeue_at = models.DateTimeField(default=timezone.now, db_index=True)
    failed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["chore", "subject_id"])]

    def __str__(self) -> str:
        return f"{self.chore}({self.subject_id})"
