from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.languages import current_language
from interviews.cvs.models import CV
from interviews.postings.models import Condition, Posting, Requirement
from skillmemory.episodes import Occasion
from skillmemory.language.levels import Level
from skillmemory.models import Answer, Origin, Role, Setting, Stance
from skillmemory.statements import Statement
from skillmemory.taxonomy.models import Skill

# Longer than an answer may be, so that text which is refused is still not lost.
MAX_DRAFT_LENGTH = 50_000


class Evidence(models.Model):
    """What the CV says about a requirement: the line that covers it, or the nearest one."""

    requirement = models.OneToOneField(Requirement, models.CASCADE, primary_key=True)
    cv = models.ForeignKey(CV, models.CASCADE, related_name="+")
    covers = models.BooleanField()
    # The line seems to show it, which counts only once the person has said so.
    is_likely = models.BooleanField(db_default=False, default=False)
    # The person pointed at the line.
    is_pointed_at = models.BooleanField(db_default=False, default=False)
    line = models.TextField(blank=True)
    employer = models.TextField(blank=True)
    # Everything that the verdict depends on. When it differs, the verdict is made again.
    stamp = models.CharField(max_length=120)

    def __str__(self) -> str:
        return self.line


class LineRuling(models.Model):
    """The person's word that a line of their CV shows a skill, or that it does not."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="line_rulings")
    skill = models.ForeignKey(Skill, models.RESTRICT, related_name="+")
    # As the job asked for it.
    wording = models.TextField()
    level = models.CharField(max_length=20, choices=Level, blank=True)
    line = models.TextField()
    shows = models.BooleanField()
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.line


class Interview(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending"
        READY = "ready"
        FINISHED = "finished"
        FAILED = "failed"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="interviews")
    postings = models.ManyToManyField(Posting, related_name="interviews")
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    # Where the person stopped: the open pages, as a query string, and the card last touched.
    place = models.CharField(max_length=50, blank=True, default="")
    anchor = models.CharField(max_length=30, blank=True, default="")
    visited_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"interview:{self.pk}"

    @property
    def resume_url(self) -> str:
        query, fragment = self.place and f"?{self.place}", self.anchor and f"#{self.anchor}"
        return reverse("interview", args=[self.pk]) + query + fragment

    @property
    def is_slow(self) -> bool:
        return timezone.now() - self.created_at > timedelta(seconds=30)

    @property
    def failure(self) -> str:
        if self.status != self.Status.FAILED:
            return ""
        with_text = self.postings.exclude(status=Posting.Status.NEEDS_TEXT)
        if not with_text.exists() and (posting := self.postings.first()):
            return posting.problem or _("Paste the text of the posting.")
        if with_text.exclude(status=Posting.Status.ANALYSED).exists():
            return _("Something went wrong while reading the posting. Please try again.")
        return _(
            "No skills or requirements were found in this posting. "
            "Paste its full text, or add the requirements yourself."
        )

    def occasion(self, skill_id: int | None = None) -> Occasion:
        """With a skill, it names only the jobs that want it."""
        postings = self.postings.all()
        if skill_id:
            postings = postings.filter(requirements__skill=skill_id).distinct()
        jobs = tuple((posting.heading, posting.company) for posting in postings)
        return Occasion(Origin.INTERVIEW, f"interview:{self.pk}", jobs, self.is_sample)


class Question(models.Model):
    """One skill, asked once, however many of the interview's jobs want it."""

    class State(models.TextChoices):
        OPEN = "open"
        ANSWERED = "answered"
        CONFIRMED = "confirmed"

    class Story(models.TextChoices):
        """The person's own choice. Without one, the most valuable gaps ask for a story."""

        OPENED = "opened"
        SKIPPED = "skipped"

    interview = models.ForeignKey(Interview, models.CASCADE, related_name="questions")
    skill = models.ForeignKey(Skill, models.RESTRICT, related_name="+")
    wording = models.TextField()
    level = models.CharField(max_length=20, choices=Level, blank=True)
    texts = models.JSONField(help_text="The question, by language.")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    story = models.CharField(max_length=10, choices=Story, blank=True)
    # Of the options of an "A or B", the one chosen last is the one shown.
    chosen_at = models.DateTimeField(default=timezone.now)
    is_reopened = models.BooleanField(default=False)
    job_only_text = models.TextField(blank=True)
    job_only_started_from = models.ForeignKey(Answer, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["interview", "skill"], name="one_question_per_skill")
        ]

    def __str__(self) -> str:
        return str(self.texts.get(current_language()) or self.texts["en"])

    @property
    def is_settled(self) -> bool:
        return self.state != self.State.OPEN

    @property
    def model_wording(self) -> str:
        tailored: TailoredQuestion | None = getattr(self, "tailored", None)
        return tailored.model_wording if tailored and tailored.replaces == str(self) else ""


class Draft(models.Model):
    """Typed but not confirmed, and so not yet memory."""

    question = models.OneToOneField(Question, models.CASCADE, primary_key=True)
    text = models.TextField(blank=True)
    # Blank until the person chooses.
    stance = models.CharField(max_length=10, choices=Stance, blank=True)
    level = models.CharField(max_length=20, choices=Level, blank=True)
    setting = models.CharField(max_length=10, choices=Setting, blank=True)
    role = models.ForeignKey(Role, models.SET_NULL, null=True, related_name="drafts")
    base = models.ForeignKey("skillmemory.Revision", models.CASCADE, null=True, related_name="+")
    started_from = models.ForeignKey(Answer, models.CASCADE, null=True, related_name="+")
    # The draft that another tab or device had here, which this one would have overwritten.
    displaced_text = models.TextField(blank=True)
    met_conflict = models.BooleanField(default=False)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.text

    @staticmethod
    def fields_for(statement: Statement) -> dict[str, object]:
        names = ("stance", "text", "level", "setting", "role_id")
        return {name: getattr(statement, name) for name in names}

    @property
    def statement(self) -> Statement:
        return Statement(
            self.stance, self.text, self.level, setting=self.setting, role_id=self.role_id
        )


class Turn(models.Model):
    """An answer just given. It is context for the next question until memory is consolidated."""

    question = models.OneToOneField(Question, models.CASCADE, primary_key=True)
    revision = models.ForeignKey("skillmemory.Revision", models.CASCADE, related_name="+")
    taken_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return str(self.revision)


class Rewordable(models.Model):
    """Something asked in a playbook's words, for which a language model may propose others."""

    # Set when a model is first asked, so that it is never asked again.
    language = models.CharField(max_length=2, choices=settings.LANGUAGES, blank=True)
    is_awaited = models.BooleanField(default=False)
    proposal = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def model_wording(self) -> str:
        return self.proposal if self.language == current_language() else ""


class TailoredQuestion(Rewordable):
    question = models.OneToOneField(
        Question, models.CASCADE, primary_key=True, related_name="tailored"
    )
    # The question moves on when its skill is re-linked, and then the proposal no longer applies.
    replaces = models.TextField()

    def __str__(self) -> str:
        return self.proposal


class FollowUp(Rewordable):
    """The one optional question after a thin story. It stays once closed, so as not to return."""

    class Lack(models.TextChoices):
        ACTION = "action"
        WHERE = "where"
        RESULT = "result"

    question = models.OneToOneField(
        Question, models.CASCADE, primary_key=True, related_name="follow_up"
    )
    revision = models.ForeignKey("skillmemory.Revision", models.CASCADE, related_name="+")
    lack = models.CharField(max_length=10, choices=Lack)
    texts = models.JSONField(help_text="The playbook's wording, by language.")
    is_open = models.BooleanField(default=True)
    # The reply as a draft, and the one that another tab or device had here.
    text = models.TextField(blank=True)
    displaced_text = models.TextField(blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return str(self.texts.get(current_language()) or self.texts["en"])

    @property
    def typed(self) -> str:
        return f"{self.text}\n\n{self.displaced_text}".strip()


class ConditionReply(models.Model):
    """Whether the person meets a condition. `interviews.conditions` explains `subject`."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="condition_replies"
    )
    subject = models.TextField()
    minimum = models.PositiveSmallIntegerField()
    is_met = models.BooleanField()
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.subject


class ConditionVerdict(models.Model):
    """What the CV says about a required condition, kept for the ranking."""

    condition = models.OneToOneField(
        Condition, models.CASCADE, primary_key=True, related_name="verdict"
    )
    subject = models.TextField()
    is_met = models.BooleanField(null=True)
    # A digest of everything that the verdict depends on.
    stamp = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.subject
