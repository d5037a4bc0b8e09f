from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models.skills import MAX_NAME_LENGTH, Skill


class Removal(models.Model):
    """A label or a link that a curator took away, so that no upgrade or import brings it back."""

    skill = models.ForeignKey(Skill, models.CASCADE, related_name="+")
    # A label's language and key, or a link's type and the id of its target.
    part = models.CharField(max_length=10)
    value = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["skill", "part", "value"], name="one_removal_per_value")
        ]

    def __str__(self) -> str:
        return f"{self.part}: {self.value}"


class Change(models.Model):
    """One line of the audit log. A command or an upgrade has no `actor`."""

    class Action(models.TextChoices):
        CREATED = "created", _("Created")
        EDITED = "edited", _("Edited")
        MERGED = "merged", _("Merged")
        UNMERGED = "unmerged", _("Merge undone")
        IGNORED = "ignored", _("Term ignored")
        RESTORED = "restored", _("Term restored")
        IMPORTED = "imported", _("Imported")
        UPGRADED = "upgraded", _("Bundled skills upgraded")

    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("curator"),
    )
    action = models.CharField(_("action"), max_length=10, choices=Action)
    skill = models.ForeignKey(Skill, models.CASCADE, null=True, related_name="+")
    survivor = models.ForeignKey(Skill, models.CASCADE, null=True, related_name="+")
    detail = models.TextField(_("details"), blank=True)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = _("change")
        verbose_name_plural = _("changes")

    def __str__(self) -> str:
        return self.get_action_display()


class Bookmark(models.Model):
    """The last change that one person's wordings have been re-linked to."""

    owner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    change = models.ForeignKey(Change, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"change {self.change_id}"


class Sighting(models.Model):
    """A term in one person's posting that names no shared skill. Curators see only counts."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    posting_id = models.BigIntegerField()
    key = models.TextField(db_index=True)
    text = models.CharField(max_length=MAX_NAME_LENGTH)
    kind = models.CharField(max_length=20, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["posting_id", "key"], name="one_sighting_per_posting")
        ]

    def __str__(self) -> str:
        return self.text


class IgnoredTerm(models.Model):
    key = models.TextField(primary_key=True)

    def __str__(self) -> str:
        return self.key
