from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from skillmemory.language.levels import Level
from skillmemory.taxonomy.models import MAX_NAME_LENGTH, Skill

MAX_ANSWER_LENGTH = 4000


class Stance(models.TextChoices):
    YES = "yes", _("Yes")
    LEARNING = "learning", _("Learning it")
    NO = "no", _("Not yet")


class Setting(models.TextChoices):
    """Where a story happened."""

    ROLE = "role", _("A job")
    PROJECT = "project", _("A project of my own")
    COURSE = "course", _("A course or my studies")


class Origin(models.TextChoices):
    INTERVIEW = "interview", _("In an interview")
    MY_SKILLS = "my_skills", _("In My skills")
    API = "api", _("Through the API")
    SAMPLE = "sample", _("Sample data")
    IMPORT = "import", _("From an imported file")
    PROPOSAL = "proposal", _("A proposal that you accepted")


class Employer(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=200)
    key = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "key"], name="one_employer_per_key")
        ]

    def __str__(self) -> str:
        return self.name


class Role(models.Model):
    """A job that the person has held. It belongs to memory, so it outlives any one CV."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="roles")
    employer = models.ForeignKey(Employer, models.CASCADE, null=True, related_name="roles")
    title = models.CharField(max_length=200, blank=True)
    # As in JSON Resume: YYYY, YYYY-MM or YYYY-MM-DD.
    start = models.CharField(max_length=10, blank=True)
    end = models.CharField(max_length=10, blank=True)
    is_sample = models.BooleanField(default=False)

    class Meta:
        ordering = ["-start", "pk"]

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.title, self.employer_name)))

    @property
    def employer_name(self) -> str:
        return self.employer.name if self.employer else ""


class AnswerQuerySet(models.QuerySet["Answer"]):
    def complete(self) -> "AnswerQuerySet":
        return self.select_related("skill", "current__role__employer").defer("skill__vector")


class Answer(models.Model):
    """What a person says about one skill. The words are in its current revision.

    Sample answers are a memory apart, so that they never pre-fill a real job.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="answers")
    skill = models.ForeignKey(Skill, models.RESTRICT, related_name="answers")
    wording = models.CharField(max_length=MAX_NAME_LENGTH)
    current = models.OneToOneField("Revision", models.SET_NULL, null=True, related_name="+")
    superseded_by = models.ForeignKey("self", models.CASCADE, null=True, related_name="superseded")
    started_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="offshoots")
    usage_count = models.PositiveIntegerField(default=1)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    objects = AnswerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "skill", "is_sample"],
                condition=Q(superseded_by=None),
                name="one_current_answer_per_skill",
            )
        ]

    def __str__(self) -> str:
        return self.wording

    @property
    def latest(self) -> "Revision":
        assert self.current, "Only the transaction that creates an answer sees it without words."
        return self.current


class Revision(models.Model):
    """One version of an answer. Revisions are added, never changed."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="revisions")
    text = models.TextField(blank=True)
    stance = models.CharField(max_length=10, choices=Stance)
    level = models.CharField(max_length=20, choices=Level, blank=True)
    # What was said of a higher level than a yes holds for: "B1, but still learning C1".
    ceiling = models.CharField(max_length=20, choices=Level, blank=True)
    ceiling_stance = models.CharField(max_length=10, choices=Stance, blank=True)
    ceiling_text = models.TextField(blank=True)
    language = models.CharField(max_length=2, choices=settings.LANGUAGES, blank=True)
    setting = models.CharField(max_length=10, choices=Setting, blank=True)
    role = models.ForeignKey(Role, models.RESTRICT, null=True, related_name="revisions")
    origin = models.CharField(max_length=20, choices=Origin)
    proposed_by = models.CharField(max_length=80, blank=True, default="", db_default="")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.answer}: {self.stance}"

    @property
    def where(self) -> str:
        return str(self.role or self.get_setting_display())


class Exemption(models.Model):
    """The person said that this answer does not settle that other skill."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="+")
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["answer", "skill"], name="one_exemption_per_pair")
        ]

    def __str__(self) -> str:
        return f"{self.answer} ≠ {self.skill}"


class Event(models.TextChoices):
    ASKED = "asked", _("Asked")
    ANSWERED = "answered", _("Answered")
    REUSED = "reused", _("Reused")
    EDITED = "edited", _("Edited")
    FINISHED = "finished", _("Finished")
    SENT = "sent", _("CV downloaded")
    NOTED = "noted", _("Work with an assistant")


class Episode(models.Model):
    """Something that happened. It names jobs by a snapshot, so it outlives their postings."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="episodes")
    event = models.CharField(max_length=20, choices=Event)
    revision = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="episodes")
    occasion = models.CharField(max_length=40, blank=True)
    jobs = models.JSONField(default=list)
    # Only a noted episode has words of its own: an assistant's account, as the person accepted it.
    title = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="", db_default="")
    text = models.TextField(blank=True, default="", db_default="")
    proposed_by = models.CharField(max_length=80, blank=True, default="", db_default="")
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["owner", "occasion"])]

    def __str__(self) -> str:
        return f"{self.event} {self.occasion}"

    @property
    def job_names(self) -> list[str]:
        return [" · ".join(filter(None, (job["title"], job["employer"]))) for job in self.jobs]
