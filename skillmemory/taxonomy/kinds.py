from django.db import models
from django.utils.translation import gettext_lazy as _


class Kind(models.TextChoices):
    """What sort of thing a skill is, which decides how it is asked about."""

    TOOL = "tool", _("Software or tool")
    TECHNOLOGY = "technology", _("Programming technology")
    EQUIPMENT = "equipment", _("Machine or equipment")
    PRACTICE = "practice", _("Professional task")
    KNOWLEDGE = "knowledge", _("Knowledge")
    INTERPERSONAL = "interpersonal", _("Soft skill")
    LANGUAGE = "language", _("Language")
    LICENCE = "licence", _("Licence or certificate")
    STUDY = "study", _("Field of study")
    TRAIT = "trait", _("Personal trait")


PRODUCT_KINDS = (Kind.TOOL, Kind.TECHNOLOGY)


class LinkType(models.TextChoices):
    BROADER = "broader", _("Is a kind of")
    RELATED = "related", _("Is related to")
    IMPLIES = "implies", _("Implies")
    TOPIC = "topic", _("Is one topic with")


class Share(models.TextChoices):
    """How many of the people in an occupation have a skill, from most to fewest."""

    MAIN = "main", _("The job itself")
    ALWAYS = "always", _("Nearly everyone")
    OFTEN = "often", _("About half")
    SOMETIMES = "sometimes", _("A few")
