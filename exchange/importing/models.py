"""A file on its way in. Nothing here is memory, and none of it lasts beyond a day."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from skillmemory.language.levels import Level
from skillmemory.models import Stance
from skillmemory.taxonomy.models import Skill


class Upload(models.Model):
    class Status(models.TextChoices):
        CHECKING = "checking"
        READY = "ready"
        SAVING = "saving"
        DONE = "done"
        FAILED = "failed"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=200)
    format = models.CharField(max_length=20)
    status = models.CharField(max_length=10, choices=Status, default=Status.CHECKING)
    language = models.CharField(max_length=10)
    notes = models.JSONField(default=list)
    error = models.TextField(blank=True)
    # One of our own exports is kept whole, with a report on it. Any other file becomes rows.
    archive = models.BinaryField(default=bytes)
    report = models.JSONField(default=dict)
    total = models.PositiveIntegerField(default=0)
    # How many saved rows had each outcome.
    saved = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def is_working(self) -> bool:
        return self.status in (self.Status.CHECKING, self.Status.SAVING)


class Row(models.Model):
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="rows")
    place = models.TextField()
    wording = models.TextField(blank=True)
    is_skill_suggested = models.BooleanField(default=False)
    is_matched = models.BooleanField(default=False)
    # Empty for a wording that will become a skill of the person's own.
    skill = models.ForeignKey(Skill, models.SET_NULL, null=True, related_name="+")
    text = models.TextField(blank=True)
    stance = models.CharField(max_length=10, choices=Stance, blank=True)
    is_stance_suggested = models.BooleanField(default=False)
    level = models.CharField(max_length=20, choices=Level, blank=True)
    usage_count = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(null=True)
    updated_at = models.DateTimeField(null=True)
    problem = models.TextField(blank=True)
    is_included = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.place
