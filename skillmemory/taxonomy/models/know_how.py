from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.languages import current_language
from skillmemory.taxonomy.kinds import Share
from skillmemory.taxonomy.models.skills import MAX_NAME_LENGTH, Provenance, Skill


class Deeds(models.Model):
    """How texts show a skill without naming it, in the notation of `taxonomy.deeds`."""

    skill = models.OneToOneField(Skill, models.CASCADE, primary_key=True, related_name="+")
    en = models.TextField(blank=True)
    es = models.TextField(blank=True)
    provenance = models.CharField(max_length=10, choices=Provenance)

    def __str__(self) -> str:
        return self.en


class Occupation(models.Model):
    """The first title of each language is its name."""

    slug = models.SlugField(_("slug"), max_length=140, unique=True)
    field = models.CharField(_("field"), max_length=40, blank=True)
    en = ArrayField(models.CharField(max_length=MAX_NAME_LENGTH))
    es = ArrayField(models.CharField(max_length=MAX_NAME_LENGTH))
    provenance = models.CharField(_("source"), max_length=10, choices=Provenance)

    class Meta:
        verbose_name = _("occupation")
        verbose_name_plural = _("occupations")

    def __str__(self) -> str:
        return str((self.es if current_language() == "es" else self.en)[0])


class Usage(models.Model):
    """How usual a skill is in an occupation."""

    occupation = models.ForeignKey(Occupation, models.CASCADE, related_name="usages")
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="+")
    share = models.CharField(max_length=10, choices=Share)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["occupation", "skill"], name="one_share_per_skill")
        ]

    def __str__(self) -> str:
        return f"{self.skill} ({self.share})"
