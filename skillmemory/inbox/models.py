"""What assistants and scripts have written. None of it is memory until the person accepts it."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from skillmemory.language.levels import Level
from skillmemory.models import Episode, Revision, Stance
from skillmemory.taxonomy.models import MAX_NAME_LENGTH


class Proposal(models.Model):
    """It names its skill only in words, so that it creates none.

    Once decided it loses its text, and stays to tell its author the outcome and to stop a repeat.
    """

    class Kind(models.TextChoices):
        ANSWER = "answer", _("Proposed answer")
        EPISODE = "episode", _("Proposed for your timeline")

    class Status(models.TextChoices):
        PENDING = "pending"
        ACCEPTED = "accepted"
        REJECTED = "rejected"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="proposals")
    kind = models.CharField(max_length=10, choices=Kind)
    source = models.CharField(max_length=80, help_text="The name of the token that proposed it.")
    subject = models.CharField(max_length=MAX_NAME_LENGTH, help_text="A skill, or a task.")
    text = models.TextField(blank=True)
    stance = models.CharField(max_length=10, choices=Stance, blank=True)
    level = models.CharField(max_length=20, choices=Level, blank=True)
    digest = models.CharField(max_length=64)
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    # What it became, if it was accepted.
    revision = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    decided_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["owner", "digest"], name="one_proposal_copy")
        ]

    def __str__(self) -> str:
        return self.subject


class WorkingNote(models.Model):
    """What an assistant keeps between conversations. A task is open for as long as it has notes."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="working_notes"
    )
    task = models.CharField(max_length=MAX_NAME_LENGTH)
    source = models.CharField(max_length=80, help_text="The name of the token that wrote it.")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.task
