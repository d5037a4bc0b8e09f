"""What extraction finds in a posting."""

from dataclasses import dataclass
from enum import IntEnum

from django.db import models
from django.utils.translation import gettext_lazy as _

from skillmemory.taxonomy.lexicon import Concept


class Importance(models.TextChoices):
    """In the order that they matter."""

    REQUIRED = "required", _("Required")
    PREFERRED = "preferred", _("Preferred")
    DUTY = "duty", _("Part of the job")


WEIGHTS: dict[str, int] = {Importance.REQUIRED: 4, Importance.PREFERRED: 2, Importance.DUTY: 1}


class Strength(IntEnum):
    """How plainly a posting asks for something, from a passing phrase to "experience in X"."""

    FAINT = 0
    WEAK = 1
    FAIR = 2
    CUED = 3


@dataclass(frozen=True)
class Wanted:
    """A skill, trait or field of study. `start` and `end` place `text` in the posting.

    `score`, from 0 to 1, is how much it is worth asking about; `strength` and `is_tentative` say
    the same more roughly. One set aside may be a skill, but is too doubtful or too minor to ask
    about unless the person says so.
    """

    text: str
    start: int
    end: int
    quote: str
    importance: str
    kind: str
    concept: Concept | None = None
    level: str = ""
    group: int | None = None
    is_tentative: bool = False
    is_aside: bool = False
    strength: Strength = Strength.FAIR
    score: float = 1


class ConditionKind(models.TextChoices):
    DEGREE = "degree", _("Education")
    YEARS = "years", _("Years of experience")
    SECTOR = "sector", _("Sector")
    LICENCE = "licence", _("Licence for a place")
    RESIDENCE = "residence", _("Where you live")
    PERMIT = "permit", _("Right to work")
    SHIFTS = "shifts", _("Shifts")
    TRAVEL = "travel", _("Travel")
    VEHICLE = "vehicle", _("Vehicle")


@dataclass(frozen=True)
class Condition:
    """`minimum` is a number of years, a degree's ISCED level, or the percentage of travel."""

    kind: str
    text: str
    start: int
    end: int
    quote: str
    importance: str
    minimum: int | None = None
    or_equivalent: bool = False


@dataclass(frozen=True)
class Extraction:
    title: str
    company: str
    language: str
    skills: list[Wanted]
    conditions: list[Condition]
