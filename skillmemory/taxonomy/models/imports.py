from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from skillmemory.taxonomy.models.skills import MAX_NAME_LENGTH, Skill


class Reference(models.Model):
    """The skill that a concept of another taxonomy became, or was attached to."""

    uri = models.TextField(primary_key=True)
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="references")
    # Whether its name left no doubt, so that a translation imported later can be a label too.
    is_sure = models.BooleanField(db_default=False)

    def __str__(self) -> str:
        return self.uri


class Alternative(models.Model):
    """An imported wording that may be only related to its skill. It pre-fills nothing."""

    skill = models.ForeignKey(Skill, models.CASCADE, related_name="alternatives", db_index=False)
    text = models.CharField(max_length=MAX_NAME_LENGTH)
    key = models.TextField()
    language = models.CharField(max_length=2, choices=settings.LANGUAGES)

    class Meta:
        indexes = [models.Index(fields=["key"])]
        constraints = [
            models.UniqueConstraint(fields=["skill", "key"], name="one_alternative_per_key")
        ]

    def __str__(self) -> str:
        return self.text


class Import(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting for a worker")
        READING = "reading", _("Reading the files")
        SAVING = "saving", _("Comparing with the taxonomy")
        INDEXING = "indexing", _("Indexing by meaning")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("curator"),
    )
    names = models.TextField(_("files"))
    language = models.CharField(max_length=2, choices=settings.LANGUAGES)
    is_dry_run = models.BooleanField(_("dry run"), default=False)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    percent = models.PositiveSmallIntegerField(default=0)
    counts = models.JSONField(default=dict)
    details = models.TextField(blank=True)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = _("import")
        verbose_name_plural = _("imports")

    def __str__(self) -> str:
        return self.names

    @property
    def is_running(self) -> bool:
        return self.status not in (self.Status.DONE, self.Status.FAILED)


class Upload(models.Model):
    """Kept until its import has been applied or has failed, or its dry run has expired."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="uploads")
    name = models.TextField()
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name
