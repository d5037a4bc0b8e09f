"""Say in words why a job stands where it does."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from interviews.gaps import Fit, Need, Status
from skillmemory.models import Stance

NAMES_SHOWN = 3


@dataclass(frozen=True)
class Names:
    """The first few needs by name, and how many more there are."""

    first: Sequence[str]
    more: int


@dataclass(frozen=True)
class Reason:
    fit: Fit
    matches: Names
    missing: Names
    blockers: Sequence[str]


def reason_for(fit: Fit) -> Reason:
    # A skill from the taxonomy has a better name than a phrase lifted from the posting.
    needs = sorted(fit.needs, key=lambda n: (n.urgency, not n.best.requirement.skill.is_curated))
    return Reason(
        fit,
        matches=_names([need for need in needs if need.is_met]),
        missing=_names([need for need in needs if not (need.is_met or need.is_blocker)]),
        blockers=[_blocker(need) for need in needs if need.is_blocker],
    )


def _names(needs: Sequence[Need]) -> Names:
    return Names([need.best.name for need in needs[:NAMES_SHOWN]], len(needs[NAMES_SHOWN:]))


def _blocker(need: Need) -> str:
    if need.best.stance == Stance.LEARNING:
        message = _("Needs %(skill)s: you are learning it")
    elif need.status == Status.DECLINED:
        message = _("Needs %(skill)s: you said not yet")
    elif need.best.answer:
        message = _("Needs %(skill)s: you have not confirmed that level")
    else:
        message = _("Needs %(skill)s: not in your CV")
    return message % {"skill": " / ".join(option.name for option in (need.best, *need.others))}
