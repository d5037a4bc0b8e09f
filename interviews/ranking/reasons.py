"""Say in words why a job stands where it does."""

from collections import defaultdict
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
        blockers=_blockers([need for need in needs if need.is_blocker]),
    )


def _names(needs: Sequence[Need]) -> Names:
    return Names([need.best.name for need in needs[:NAMES_SHOWN]], len(needs[NAMES_SHOWN:]))


def _blockers(needs: Sequence[Need]) -> list[str]:
    """One sentence for each cause."""
    by_cause = defaultdict(list)
    for need in needs:
        by_cause[_cause(need)].append(" / ".join(o.name for o in (need.best, *need.others)))
    return [cause % {"skill": ", ".join(names)} for cause, names in by_cause.items()]


def _cause(need: Need) -> str:
    if need.best.stance == Stance.LEARNING:
        return _("Needs %(skill)s: you are still learning")
    if need.status == Status.DECLINED:
        return _("Needs %(skill)s: you said not yet")
    if need.best.answer:
        return _("Needs %(skill)s: you have not confirmed that level")
    return _("Needs %(skill)s: not in your CV")
