from datetime import date

from django.db import models

from interviews.postings.models import Posting, Stage
from interviews.tailoring.models import SentCV

MAX_NOTES_LENGTH = 10_000

DATE_FIELDS = {stage: f"{stage}_on" for stage in Stage}


class Application(models.Model):
    """What the person notes about a job. Its current stage is on the posting."""

    posting = models.OneToOneField(
        Posting, models.CASCADE, primary_key=True, related_name="application"
    )
    notes = models.TextField(blank=True)
    saved_on = models.DateField(null=True)
    applied_on = models.DateField(null=True)
    interviewing_on = models.DateField(null=True)
    offer_on = models.DateField(null=True)
    closed_on = models.DateField(null=True)
    next_step_on = models.DateField(null=True)
    sent_cv = models.ForeignKey(SentCV, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.posting)

    def reached_on(self, stage: str) -> date | None:
        day: date | None = getattr(self, DATE_FIELDS[Stage(stage)])
        return day

    @property
    def since(self) -> date | None:
        return self.reached_on(self.posting.stage)

    @property
    def next_step(self) -> date | None:
        """A closed application waits for nothing."""
        return None if self.posting.stage == Stage.CLOSED else self.next_step_on
