from django.conf import settings
from django.db import models

from skillmemory.taxonomy.kinds import Kind


class PlaybookEdit(models.Model):
    """Only what curators changed, so that an upgrade still improves the rest."""

    kind = models.CharField(max_length=20, choices=Kind, unique=True)
    changes = models.JSONField(help_text="By language, then by field.")
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.kind


class StoredPreferences(models.Model):
    """Read and written through `preferences`, which knows the keys."""

    owner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="cv_preferences"
    )
    values = models.JSONField()
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"preferences:{self.owner_id}"
