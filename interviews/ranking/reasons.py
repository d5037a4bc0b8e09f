"""Say in words why a job stands where it does."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from interviews.conditions import Checked
from interviews.gaps import Fit, Need, Status
from interviews.postings.extraction.findings import Importance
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
    conditions: Sequence[Checked] = ()

    @property
    def to_check(self) -> Names:
        """The required conditions of which neither the CV nor the person has said anything."""
        unsure = (checked.condition for checked in self.conditions if checked.is_met is None)
        texts = [wanted.text for wanted in unsure if wanted.importance == Importance.REQUIRED]
        return Names(texts[:NAMES_SHOWN], len(texts[NAMES_SHOWN:]))


def reason_for(fit: Fit, conditions: Sequence[Checked] = ()) -> Reason:
    # A skill from the taxonomy has a better name than a phrase lifted from the posting.
    needs = sorted(fit.needs, key=lambda n: (n.urgency, not n.best.requirement.skill.is_curated))
    return Reason(
        fit,
        matches=_names([need for need in needs if need.is_met]),
        missing=_names([n for n in needs if not (n.is_met or n.is_blocker or n.likely)]),
        blockers=_blockers([need for need in needs if need.is_blocker])
        + [_unmet(checked) for checked in conditions if checked.is_blocker],
        conditions=conditions,
    )


def _names(needs: Sequence[Need]) -> Names:
    return Names([need.best.name for need in needs[:NAMES_SHOWN]], len(needs[NAMES_SHOWN:]))


def _blockers(needs: Sequence[Need]) -> list[str]:
    """One sentence for each cause."""
    by_cause = defaultdict(list)
    for need in needs:
        by_cause[_cause(need)].append(" / ".join(o.name for o in (need.best, *need.others)))
    return [cause % {"skill": ", ".join(names)} for cause, names in by_cause.items()]


def _unmet(checked: Checked) -> str:
    if checked.reply is None:
        return _("%(condition)s: your CV falls short") % {
            "condition": capfirst(checked.condition.text)
        }
    return _("%(condition)s: you said no") % {"condition": capfirst(checked.condition.text)}


def _cause(need: Need) -> str:
    if need.best.carried:
        return _("Needs %(skill)s: not yet, going by another of your answers")
    if need.best.stance == Stance.LEARNING:
        return _("Needs %(skill)s: you are still learning")
    if need.status == Status.DECLINED:
        return _("Needs %(skill)s: you said not yet")
    if need.best.answer:
        return _("Needs %(skill)s: you have not confirmed that level")
    return _("Needs %(skill)s: not in your CV")
