import hashlib

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from interviews.postings.models import Posting
from interviews.tailoring.rendering import Paper
from skillmemory.models import Answer, Revision

MAX_LINE_LENGTH = 2000


def fingerprint(text: str) -> str:
    """Names a line without holding its words, which may have to be forgotten."""
    return hashlib.sha256(text.encode()).hexdigest()[:24]


class TailoredCV(models.Model):
    """The person's choices for one job. The CV itself is composed afresh each time it is shown."""

    class Pages(models.IntegerChoices):
        ONE = 1, _("One page")
        TWO = 2, _("Up to two pages")

    posting = models.OneToOneField(Posting, models.CASCADE, related_name="tailored_cv")
    # Blank means the language that the CV is written in.
    language = models.CharField(max_length=2, choices=settings.LANGUAGES, blank=True)
    paper = models.CharField(max_length=10, choices=Paper, default=Paper.A4)
    pages = models.PositiveSmallIntegerField(choices=Pages, default=Pages.TWO)
    summary = models.TextField(blank=True)
    undone = models.JSONField(default=list, help_text="The keys of the changes that were undone.")

    def __str__(self) -> str:
        return str(self.posting)


class Rewording(models.Model):
    """How the person wants a line to read in one language: a story's CV line, or a translation."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rewordings")
    original = models.CharField(max_length=24, help_text="The fingerprint of the line.")
    language = models.CharField(max_length=2, choices=settings.LANGUAGES)
    text = models.TextField()
    answer = models.ForeignKey(Answer, models.CASCADE, null=True, related_name="rewordings")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "original", "language"], name="one_rewording_per_line"
            )
        ]

    def __str__(self) -> str:
        return self.text


class SentCV(models.Model):
    """A download, byte for byte. Nothing changes it afterwards."""

    tailored = models.ForeignKey(TailoredCV, models.CASCADE, related_name="sent")
    format = models.CharField(max_length=10)
    filename = models.CharField(max_length=200)
    content = models.BinaryField()
    digest = models.CharField(max_length=24)
    revisions = models.ManyToManyField(Revision, related_name="sent_cvs")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.filename
