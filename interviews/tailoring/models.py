import hashlib

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from interviews.interviewer.models import Purpose
from interviews.postings.models import Posting
from interviews.tailoring.rendering import Paper
from skillmemory.models import Answer, Revision

MAX_LINE_LENGTH = 2000
# What a job can choose for itself, and a preference settles otherwise.
OPTIONS = ("language", "paper", "pages")


def fingerprint(text: str) -> str:
    """Names a line without holding its words, which may have to be forgotten."""
    return hashlib.sha256(text.encode()).hexdigest()[:24]


class Concern(models.TextChoices):
    """The kinds of thing to look at before sending a CV. They hold none of the person's words."""

    INCOMPLETE = "incomplete", _("Something is missing from My CV")
    UNPRINTABLE = "unprintable", _("The PDF cannot show some characters")
    LANGUAGE = "language", _("The posting is in another language")
    UNTRANSLATED = "untranslated", _("Some lines are not translated")
    LONG_STORY = "long_story", _("A story is long")
    TOO_LONG = "too_long", _("It does not fit its pages")
    EMPLOYER = "employer", _("A story names another employer")
    LEFT_OUT = "left_out", _("A skill needs a story to be shown")
    UNWANTED = "unwanted", _("A word that you never print is still there")
    UNTAILORED = "untailored", _("No requirements were found")
    OPEN_GAPS = "open_gaps", _("Required skills unanswered")
    UNSAVED = "unsaved", _("An unsaved answer is left out")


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
    unchosen = models.JSONField(default=list, help_text="The options that a preference may set.")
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
    is_sample = models.BooleanField(db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "original", "language", "is_sample"], name="one_rewording_per_line"
            )
        ]

    def __str__(self) -> str:
        return self.text


class Proposal(models.Model):
    """A language model's words for a line. No CV reads it: accepting it makes a `Rewording`."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting for the model…")
        READY = "ready", _("Suggested")
        OVERSTATED = "overstated", _("Dropped: it did not keep to what your own words say.")
        PRIVATE = "private", _("Not sent: it holds your name or contact details.")
        SPENT = "spent", _("Not sent: you have reached today’s limit.")
        FAILED = "failed", _("The model gave nothing usable. You can ask again.")

    tailored = models.ForeignKey(TailoredCV, models.CASCADE, related_name="proposals")
    purpose = models.CharField(max_length=20, choices=Purpose)
    original = models.CharField(max_length=24, help_text="The fingerprint of the line.")
    basis = models.CharField(max_length=24, help_text="The fingerprint of the words to send.")
    language = models.CharField(max_length=2, choices=settings.LANGUAGES)
    revision = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["tailored", "original", "language"], name="one_proposal_per_line"
            )
        ]

    def __str__(self) -> str:
        return f"{self.purpose}: {self.state}"


class SentCV(models.Model):
    """A download, byte for byte. Nothing changes it afterwards."""

    tailored = models.ForeignKey(TailoredCV, models.CASCADE, related_name="sent")
    format = models.CharField(max_length=10)
    filename = models.CharField(max_length=200)
    content = models.BinaryField()
    digest = models.CharField(max_length=24)
    is_delivered = models.BooleanField(db_default=True, help_text="Not while it waits in a bundle.")
    revisions = models.ManyToManyField(Revision, related_name="sent_cvs")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.filename


class Bundle(models.Model):
    """The CVs of several jobs. Its ZIP is made from their `SentCV`s each time it is downloaded."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="bundles")
    format = models.CharField(max_length=10, blank=True, help_text="Blank while only checking.")
    asked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"bundle:{self.pk}"


class BundleEntry(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        READY = "ready", _("Ready")
        UNREAD = "unread", _("The posting has not been read")
        NO_CV = "no_cv", _("There is no CV to tailor")
        NO_ROOM = "no_room", _("Your account is full")
        FAILED = "failed", _("It could not be built")

    bundle = models.ForeignKey(Bundle, models.CASCADE, related_name="entries")
    posting = models.ForeignKey(Posting, models.CASCADE, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    concerns = models.JSONField(default=list)
    met = models.PositiveSmallIntegerField(default=0)
    total = models.PositiveSmallIntegerField(default=0)
    sent = models.ForeignKey(SentCV, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.posting)

    @property
    def warnings(self) -> list[Concern]:
        return [Concern(concern) for concern in self.concerns]
