from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext as _

from skillmemory.models import Role

LONGEST_NAME = 200


class CV(models.Model):
    """`resume` is a JSON Resume document; `text` is the CV's own lines, quoted as evidence."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="cvs")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    filename = models.CharField(max_length=LONGEST_NAME, blank=True)
    text = models.TextField()
    resume = models.JSONField()
    # As it was before the last edit, for Undo.
    earlier_resume = models.JSONField(null=True, blank=True)
    roles = models.ManyToManyField(Role, related_name="cvs")
    is_current = models.BooleanField(default=False)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "is_sample"], condition=Q(is_current=True), name="one_current_cv"
            )
        ]

    def __str__(self) -> str:
        unnamed = _("Sample CV") if self.is_sample else _("Pasted text")
        return self.name or self.filename or unnamed


class Upload(models.Model):
    """The file as it came, apart from the CV so that ordinary queries never load it."""

    cv = models.OneToOneField(CV, models.CASCADE, primary_key=True, related_name="upload")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.cv)
