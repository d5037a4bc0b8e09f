from django.db import models
from django.utils.translation import gettext_lazy as _


class Paper(models.TextChoices):
    A4 = "a4", _("A4")
    LETTER = "letter", _("US Letter")

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)
