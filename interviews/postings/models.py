from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from interviews.postings.extraction.findings import ConditionKind, Importance
from interviews.postings.facts import read_facts
from interviews.postings.facts.display import in_words
from interviews.postings.untitled import first_line, name_for
from skillmemory.language.levels import Level
from skillmemory.taxonomy.models import Skill

MAX_POSTING_LENGTH = 60_000
MAX_TITLE_LENGTH = 200
MAX_URL_LENGTH = 2000


class Stage(models.TextChoices):
    """How far the person's application has come."""

    SAVED = "saved", pgettext_lazy("stage", "Saved")
    APPLIED = "applied", pgettext_lazy("stage", "Applied")
    INTERVIEWING = "interviewing", pgettext_lazy("stage", "Interviewing")
    OFFER = "offer", pgettext_lazy("stage", "Offer")
    CLOSED = "closed", pgettext_lazy("stage", "Closed")


class Posting(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending", _("Being read")
        ANALYSED = "analysed", _("Read")
        FAILED = "failed", _("Could not be read")
        FETCHING = "fetching", _("Being fetched")
        NEEDS_TEXT = "needs_text", _("Needs text")

    UNDER_WAY = (Status.PENDING, Status.FETCHING)

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="postings")
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    company = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    text = models.TextField()
    url = models.URLField(max_length=MAX_URL_LENGTH, blank=True)
    digest = models.CharField(max_length=64)
    # Of its parts alone, to find a copy that lacks some of them.
    text_digest = models.CharField(max_length=64, blank=True)
    link_digest = models.CharField(max_length=64, blank=True, db_default="")
    names_digest = models.CharField(max_length=64, blank=True, db_default="")
    # The `Arrival.marks` that it had before, or that a copy came with.
    former_marks = ArrayField(models.CharField(max_length=64), default=list, db_default=[])
    language = models.CharField(max_length=2, choices=settings.LANGUAGES, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    # Why there is no text, as a sentence in the owner's language.
    problem = models.TextField(blank=True)
    is_partial = models.BooleanField(default=False, help_text="Very short, or cut off.")
    stage = models.CharField(max_length=12, choices=Stage, default=Stage.SAVED)
    is_edited = models.BooleanField(db_default=False, help_text="By the person, after it came.")
    # Null where `is_edited` is older than this record and `former_marks`.
    is_text_edited = models.BooleanField(null=True)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    # What the other fields of its file said, and what `read_facts` made of those and the text.
    details = models.JSONField(default=dict, db_default={}, blank=True)
    facts = models.JSONField(default=dict, db_default={}, blank=True)
    # The `reader_edition` that analysed it.
    read_by = models.CharField(max_length=16, blank=True, db_default="")

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "digest", "is_sample"], name="one_posting_copy"
            )
        ]
        indexes = [
            models.Index(fields=["owner", "text_digest"]),
            models.Index(fields=["owner", "link_digest"]),
            models.Index(fields=["owner", "names_digest"]),
            models.Index(
                fields=["owner"],
                name="postings_by_former_marks",
                condition=~models.Q(former_marks=[]),
            ),
        ]

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.heading, self.company)))

    @property
    def heading(self) -> str:
        return self.title or name_for(self.text or self.url)

    @property
    def plain_heading(self) -> str:
        """Stored replies and episodes may know it by this, whatever `heading` makes of its text."""
        return self.title or first_line(self.text or self.url)

    @property
    def location(self) -> str:
        return str(self.facts.get("location", ""))

    @property
    def facts_in_words(self) -> list[str]:
        return list(filter(None, in_words(self.facts).values()))

    def read_facts(self) -> None:
        self.facts = read_facts(self.text, self.title, self.details, self.language)

    @property
    def has_unknown_edits(self) -> bool:
        return self.is_edited and self.is_text_edited is None


class Quoted(models.Model):
    """Words of a posting: `start` and `end` place `text` in it, and `quote` is their sentence."""

    text = models.TextField()
    start = models.PositiveIntegerField(default=0)
    end = models.PositiveIntegerField(default=0)
    quote = models.TextField(blank=True)
    importance = models.CharField(max_length=10, choices=Importance, default=Importance.REQUIRED)

    class Meta:
        abstract = True
        ordering = ["start", "pk"]

    def __str__(self) -> str:
        return self.text


class Requirement(Quoted):
    """`matched_skill` is what the words name; `skill`, what they name after the owner's rulings."""

    # An aside counts only once the person has added it.
    NOT_SET_ASIDE = models.Q(is_aside=False) | models.Q(is_added=True)

    posting = models.ForeignKey(Posting, models.CASCADE, related_name="requirements")
    matched_skill = models.ForeignKey(Skill, models.RESTRICT, related_name="+")
    skill = models.ForeignKey(Skill, models.RESTRICT, related_name="requirements")
    level = models.CharField(max_length=20, choices=Level, blank=True)
    # Options of one "A or B" share a number.
    group = models.PositiveSmallIntegerField(null=True)

    is_aside = models.BooleanField(default=False)
    is_added = models.BooleanField(default=False)
    is_dismissed = models.BooleanField(default=False)
    # The CV line that the person said does not show this skill.
    rejected_line = models.TextField(blank=True)


class Condition(Quoted):
    """Such as a degree, some years or night shifts: checked, but never told as a story."""

    posting = models.ForeignKey(Posting, models.CASCADE, related_name="conditions")
    kind = models.CharField(max_length=10, choices=ConditionKind)
    minimum = models.PositiveSmallIntegerField(null=True)
    or_equivalent = models.BooleanField(default=False)
    is_dismissed = models.BooleanField(default=False, db_default=False)
