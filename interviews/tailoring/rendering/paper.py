from django.db import models
from django.utils.translation import gettext_lazy as _


class Paper(models.TextChoices):
    a4 = "a4", _("A4")
    letter = "letter", _("US Letter")

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.a4 else (215.9, 279.4)
