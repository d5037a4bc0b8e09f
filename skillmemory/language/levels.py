from django.db import models
from django.utils.translation import gettext_lazy as _


class Level(models.TextChoices):
    BASIC = "basic", _("Basic")
    INTERMEDIATE = "intermediate", _("Intermediate")
    ADVANCED = "advanced", _("Advanced")
    A1 = "a1", "A1"
    A2 = "a2", "A2"
    B1 = "b1", "B1"
    B2 = "b2", "B2"
    C1 = "c1", "C1"
    C2 = "c2", "C2"
    NATIVE = "native", _("Native")


GENERAL_LEVELS = (Level.BASIC, Level.INTERMEDIATE, Level.ADVANCED)
CEFR_LEVELS = (Level.A1, Level.A2, Level.B1, Level.B2, Level.C1, Level.C2)
CEFR_PHRASES: dict[tuple[str, ...], str] = {
    (level + plus,): level.value for level in CEFR_LEVELS for plus in ("", "+")
}

_RANKS: dict[str, int] = {
    **{level: rank for rank, level in enumerate((*CEFR_LEVELS, Level.NATIVE), start=1)},
    Level.BASIC: 2,
    Level.INTERMEDIATE: 3,
    Level.ADVANCED: 5,
}


def rank(level: str) -> int:
    """Both scales on one line, with 0 for a level that was not stated."""
    return _RANKS.get(level, 0)
