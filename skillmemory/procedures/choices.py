"""What each CV preference can be."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class CVLanguage(models.TextChoices):
    POSTING = "posting", _("The posting’s language")
    ENGLISH = "en", _("English")
    SPANISH = "es", _("Spanish")


class Paper(models.TextChoices):
    A4 = "a4", _("A4")
    LETTER = "letter", _("US Letter")

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


class Length(models.IntegerChoices):
    ONE = 1, _("One page")
    TWO = 2, _("Up to two pages")


class Dates(models.TextChoices):
    SHORT = "short", _("Short month (Mar 2021)")
    LONG = "long", _("Full month (March 2021)")
    NUMERIC = "numeric", _("Numbers (03/2021)")
    YEAR = "year", _("Years only (2021)")


class Stories(models.TextChoices):
    UNDER_ROLE = "role", _("Under the role where each happened")
    APART = "apart", _("In a section of their own")
    NONE = "none", _("Not printed")


class Contact(models.TextChoices):
    EMAIL = "email", _("E-mail address")
    PHONE = "phone", _("Phone number")
    STREET = "street", _("Street and postcode")
    LOCATION = "location", _("Whole address")
    LINKS = "links", _("Website and profiles")


class Section(models.TextChoices):
    """Named as in JSON Resume."""

    WORK = "work", _("Experience")
    PROJECTS = "projects", _("Projects")
    SKILLS = "skills", _("Skills")
    EDUCATION = "education", _("Education")
    CERTIFICATES = "certificates", _("Certificates")
    LANGUAGES = "languages", _("Languages")
    VOLUNTEER = "volunteer", _("Volunteering")
    AWARDS = "awards", _("Awards")
    PUBLICATIONS = "publications", _("Publications")
    INTERESTS = "interests", _("Interests")
    REFERENCES = "references", _("References")
