from datetime import date

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Purpose(models.TextChoices):
    QUESTION = "question", _("A question")
    FOLLOW_UP = "follow_up", _("A follow-up")
    CV_LINE = "cv_line", _("A CV line")
    TRANSLATION = "translation", _("A translation")


class Outcome(models.TextChoices):
    SENT = "sent", _("No reply yet")
    ACCEPTED = "accepted", _("Passed the checks")
    REJECTED = "rejected", _("Dropped by the checks")
    MALFORMED = "malformed", _("Unreadable reply")
    UNAVAILABLE = "unavailable", _("The server did not answer")


def servers_day() -> date:
    """Pages and workers must count the same day, wherever the person is."""
    return timezone.localdate(timezone=timezone.get_default_timezone())


class Allowance(models.Model):
    """Whether a person's words may go to the model, and how often they have gone on one day."""

    owner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    is_opted_out = models.BooleanField(default=False)
    day = models.DateField(default=timezone.localdate)
    requests = models.PositiveIntegerField(default=0)
    # Grows on each Forget and opt-out, which voids all that a running worker has read.
    epoch = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.requests} on {self.day}"

    @property
    def used_today(self) -> int:
        return self.requests if self.day == servers_day() else 0

    @property
    def is_spent(self) -> bool:
        return self.used_today >= settings.LLM_DAILY_LIMIT


class Call(models.Model):
    """One prompt exactly as it was sent, for its owner to read."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="model_calls")
    purpose = models.CharField(max_length=20, choices=Purpose)
    instructions = models.TextField()
    material = models.TextField()
    reply = models.TextField(blank=True)
    outcome = models.CharField(max_length=20, choices=Outcome, default=Outcome.SENT)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.purpose}: {self.outcome}"
