"""What consolidation derives. No row holds a person's words: each cites the revision that does."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from skillmemory.language.levels import Level
from skillmemory.models import Employer, Episode, Event, Revision
from skillmemory.taxonomy.models import Skill


class Basis(models.TextChoices):
    """How a story stands to a skill, from the firmest way to the loosest."""

    CLAIMED = "claimed"
    IMPLIED = "implied"
    MENTIONED = "mentioned"


class Link(models.Model):
    """A skill that a story shows besides its own, or an employer that it names.

    A story's own skill and role need no row here: they are columns of its answer and revision.
    """

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="links")
    skill = models.ForeignKey(Skill, models.CASCADE, null=True, related_name="+")
    employer = models.ForeignKey(Employer, models.CASCADE, null=True, related_name="+")
    basis = models.CharField(max_length=10, choices=Basis, default=Basis.CLAIMED)
    level = models.CharField(max_length=20, choices=Level, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["revision", "skill", "employer"],
                nulls_distinct=False,
                name="one_link_per_story_and_target",
            ),
            models.CheckConstraint(
                condition=Q(skill=None) ^ Q(employer=None), name="link_has_one_target"
            ),
        ]

    def __str__(self) -> str:
        return f"revision {self.revision_id} → {self.skill or self.employer}"


class Reading(models.Model):
    """Marks a story whose links have been found."""

    revision = models.OneToOneField(Revision, models.CASCADE, primary_key=True)
    # A digest of the names that were looked for. When it differs, the story is read again.
    stamp = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"revision {self.revision_id}"


class Summary(models.Model):
    """How an interview went. Its episode is the one in which the questions were asked."""

    episode = models.OneToOneField(Episode, models.CASCADE, related_name="summary")
    questions = models.PositiveIntegerField()
    is_finished = models.BooleanField()
    ended_at = models.DateTimeField()

    class Meta:
        ordering = ["-ended_at", "-pk"]

    def __str__(self) -> str:
        return self.episode.occasion


class Outcome(models.Model):
    """What an interview did with one answer."""

    summary = models.ForeignKey(Summary, models.CASCADE, related_name="outcomes")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    event = models.CharField(max_length=20, choices=Event)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["summary", "revision"], name="one_outcome_per_revision")
        ]

    def __str__(self) -> str:
        return f"{self.event} revision {self.revision_id}"


class Notice(models.Model):
    """Something about an answer that the person may want to look at. It lapses with an edit."""

    class Kind(models.TextChoices):
        CONTRADICTION = "contradiction", _("Two answers disagree")
        OLD = "old", _("Over a year old")

    class Response(models.TextChoices):
        DISMISSED = "dismissed", _("Dismiss")
        STILL_TRUE = "still_true", _("Still true")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=20, choices=Kind)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    # In a contradiction, the story that shows the skill which `revision` denies.
    story = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    response = models.CharField(max_length=20, choices=Response, blank=True)
    responded_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["kind", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["revision", "story"], nulls_distinct=False, name="one_notice_per_cause"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind}: revision {self.revision_id}"


class Night(models.Model):
    """The one row that says when everybody's consolidation was last asked for."""

    began_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.began_at.isoformat()
