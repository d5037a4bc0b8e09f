"""How a person likes their CVs. A preference arranges or leaves out; none can add a claim."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.db import models, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.language.folding import words
from skillmemory.language.typed import one_line
from skillmemory.procedures.choices import (
    Contact,
    CVLanguage,
    Dates,
    Length,
    Paper,
    Section,
    Stories,
)
from skillmemory.procedures.models import StoredPreferences

BULLET_LIMITS = range(1, 11)
MOST_WORDS = 50
LONGEST_WORD = 80

LABELS = {
    "language": gettext_lazy("Language of the CV"),
    "paper": gettext_lazy("Paper"),
    "pages": gettext_lazy("Length"),
    "dates": gettext_lazy("Dates"),
    "first_sections": gettext_lazy("Sections that come first"),
    "most_bullets": gettext_lazy("Most bullets per role"),
    "stories": gettext_lazy("Stories"),
    "summary": gettext_lazy("Print my CV’s summary"),
    "hidden_contacts": gettext_lazy("Contact details to leave out"),
    "never_print": gettext_lazy("Skills or words never to print"),
}
_CHOICES: dict[str, type[models.Choices]] = {
    "language": CVLanguage,
    "paper": Paper,
    "pages": Length,
    "dates": Dates,
    "first_sections": Section,
    "stories": Stories,
    "hidden_contacts": Contact,
}


@dataclass(frozen=True)
class Preferences:
    """None means no preference."""

    language: str | None = None
    paper: str | None = None
    pages: int | None = None
    dates: str = Dates.SHORT.value
    first_sections: tuple[str, ...] = ()
    most_bullets: int | None = None
    stories: str = Stories.UNDER_ROLE.value
    summary: bool = True
    hidden_contacts: tuple[str, ...] = ()
    never_print: tuple[str, ...] = ()

    @classmethod
    def from_dict(cls, values: object) -> "Preferences":
        """The reverse of `as_dict`, for untrusted data. A missing or null key is the default."""
        if not isinstance(values, dict):
            raise Refusal(_("Preferences must be a set of names and values."))
        for name in values:
            if name not in LABELS:
                message = _("There is no preference called “%(name)s”.")
                raise Refusal(message % {"name": one_line(str(name))[:40]})
        given = {name: value for name, value in values.items() if value is not None}
        return cls(**{name: _checked(name, value) for name, value in given.items()})

    def as_dict(self) -> dict[str, Any]:
        """Only types that JSON and YAML have."""
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in asdict(self).items()
        }


def preferences_of(owner: User) -> Preferences:
    stored = StoredPreferences.objects.filter(owner=owner).first()
    return Preferences.from_dict(stored.values) if stored else Preferences()


@transaction.atomic
def set_preferences(owner: User, preferences: Preferences) -> None:
    lock_account(owner)
    values = {"values": preferences.as_dict()}
    StoredPreferences.objects.update_or_create(owner=owner, defaults=values)


def describe(preferences: Preferences, only: Collection[str] = LABELS) -> list[str]:
    """A sentence for each preference that is not the default."""
    defaults = Preferences().as_dict()
    return [
        f"{LABELS[name]}: {_in_words(name, value)}"
        for name, value in preferences.as_dict().items()
        if name in only and value != defaults[name]
    ]


def _in_words(name: str, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_in_words(name, item) for item in value)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return str(_CHOICES[name](value).label if name in _CHOICES else value)


def _checked(name: str, value: object) -> Any:
    match name:
        case "never_print":
            return _each(name, value, _word, MOST_WORDS)
        case "first_sections" | "hidden_contacts":
            allowed = _CHOICES[name].values
            return _each(name, value, lambda item: _one_of(name, item, allowed), MOST_WORDS)
        case "most_bullets":
            return _one_of(name, value, BULLET_LIMITS)
        case "summary":
            return _one_of(name, value, (True, False))
    return _one_of(name, value, _CHOICES[name].values)


def _one_of(name: str, value: object, allowed: Sequence[object]) -> object:
    # To Python, true is also one page.
    if type(value) is not type(allowed[0]) or value not in allowed:
        listed = ", ".join(str(choice).lower() for choice in allowed)
        message = _("“%(name)s” must be one of: %(allowed)s.")
        raise Refusal(message % {"name": name, "allowed": listed})
    return value


def _each(
    name: str, value: object, check: Callable[[object], object], most: int
) -> tuple[object, ...]:
    if not isinstance(value, list) or len(value) > most:
        message = _("“%(name)s” must be a list of %(limit)d items at most.")
        raise Refusal(message % {"name": name, "limit": most})
    return tuple(dict.fromkeys(map(check, value)))


def _word(value: object) -> str:
    text = one_line(value) if isinstance(value, str) else ""
    if len(text) > LONGEST_WORD or not words(text):
        message = _(
            "A word never to print needs a letter or a digit, and %(limit)d characters at most."
        )
        raise Refusal(message % {"limit": LONGEST_WORD})
    return text
