"""What one question asks about: a skill, and the others that its answer would settle."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from interviews.gaps import Need, Standing, Status
from interviews.postings.certificates import quick_certificates
from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Requirement
from skillmemory.language.folding import label_key
from skillmemory.language.levels import rank
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Skill

_URGENCY = (Status.GAP, Status.REMEMBERED, Status.DECLINED, Status.COVERED)


class Tier(models.IntegerChoices):
    """The parts of an interview, in their order."""

    DECISIVE = 0, _("What could rule you out")
    TRADE = 1, _("Skills for the job")
    SOFT = 2, _("Soft skills")


@dataclass(frozen=True)
class Enquiry:
    """A skill, with each need that asking about it would settle and the option that names it."""

    demands: Sequence[tuple[Need, Standing]]
    is_answered: bool = False
    # The other skills that the same answer settles.
    joined: Sequence["Enquiry"] = ()

    @cached_property
    def _leading(self) -> tuple[Need, Standing]:
        def urgency(demand: tuple[Need, Standing]) -> tuple[int, int, int]:
            need, wanted = demand[0], demand[1].requirement
            return _URGENCY.index(need.status), -rank(wanted.level), -WEIGHTS[wanted.importance]

        return min(self.demands, key=urgency)

    @property
    def need(self) -> Need:
        return self._leading[0]

    @property
    def lead(self) -> Standing:
        return self._leading[1]

    @property
    def skill(self) -> Skill:
        return self.lead.requirement.skill

    @property
    def alternatives(self) -> list[Standing]:
        """Other skills that would do instead, unless a job insists on this one and it is open."""
        is_insisted_on = any(len(need.options) == 1 for need, _ in self.demands)
        if is_insisted_on and self.lead.status != Status.DECLINED:
            return []
        return [option for option in self.need.options if option is not self.lead]

    @property
    def _all_demands(self) -> list[tuple[Need, Standing]]:
        return [demand for each in (self, *self.joined) for demand in each.demands]

    @property
    def other_wordings(self) -> list[str]:
        """How else the jobs put what this one question stands for."""
        rows = (o.requirement for need, o in self._all_demands if need.status != Status.COVERED)
        wordings = {label_key(row.text): row.text for row in rows}
        wordings.pop(label_key(self.lead.requirement.text), None)
        return list(wordings.values())

    @cached_property
    def tier(self) -> Tier:
        options = (option for _need, option in self.helped.values())
        slug = self.skill.slug
        is_decisive = any(option.is_must_have and option.cv_language != slug for option in options)
        if is_decisive and slug not in quick_certificates():
            return Tier.DECISIVE
        return Tier.SOFT if self.skill.kind == Kind.INTERPERSONAL else Tier.TRADE

    def taking(self, other: "Enquiry") -> "Enquiry":
        return replace(self, joined=(*self.joined, replace(other, joined=()), *other.joined))

    @cached_property
    def helped(self) -> dict[int, tuple[Need, Standing]]:
        """By posting id, the weightiest need of each job that an answer helps, or has helped."""
        demands = self._all_demands
        unmet = [demand for demand in demands if not demand[0].is_met]
        uncovered = [demand for demand in demands if demand[0].status != Status.COVERED]
        # A job that this interview's answer has met still counts, so that a row keeps its place.
        counted = unmet if unmet and not self.is_answered else uncovered or demands
        by_job: dict[int, tuple[Need, Standing]] = {}
        for demand in sorted(counted, key=lambda demand: -_weight(demand[1])):
            by_job.setdefault(demand[1].requirement.posting_id, demand)
        return by_job

    @cached_property
    def jobs_by_importance(self) -> Counter[str]:
        return Counter(option.requirement.importance for _, option in self.helped.values())

    @cached_property
    def importance(self) -> Importance:
        return Importance(max(self.jobs_by_importance, key=WEIGHTS.__getitem__))

    @cached_property
    def lower_levels(self) -> list[Requirement]:
        """What other jobs would settle for: one open requirement per level, from the highest."""
        still_open = (
            o.requirement for need, o in self.demands if o.status == need.status == Status.GAP
        )
        by_rank = {rank(wanted.level): wanted for wanted in still_open}
        asked = rank(self.lead.requirement.level)
        return [by_rank[place] for place in sorted(by_rank, reverse=True) if place < asked]

    @property
    def order(self) -> tuple[int, int, bool, bool]:
        """What helps most comes first, then what is concrete, then what is curated."""
        jobs = self.jobs_by_importance
        value = sum(WEIGHTS[importance] * count for importance, count in jobs.items())
        return (
            -value,
            -jobs[Importance.REQUIRED],
            self.skill.kind == Kind.INTERPERSONAL,
            self.skill.owner_id is not None,
        )


def joined_up(enquiries: Sequence[Enquiry], begun: Collection[int] = ()) -> list[Enquiry]:
    """One for each topic, and none for what a yes to another would imply. The best come first.

    The skills in `begun` keep their own questions, and so does one that an answer has left open.
    """
    lexicon = current_lexicon()
    places = {each.skill.pk: place for place, each in enumerate(enquiries)}

    def precedence(each: Enquiry) -> tuple[object, ...]:
        lead, is_begun = each.lead, each.skill.pk in begun
        level = rank(lead.requirement.level)
        return not is_begun, lead.answer is None, not lead.likely_line, -level, each.order

    asked: dict[int, Enquiry] = {}
    for each in sorted(enquiries, key=precedence):
        mates = () if each.skill.pk in begun else lexicon.topic_of(each.skill.pk) & asked.keys()
        if host := next((asked[pk] for pk in sorted(mates) if _stand_alike(asked[pk], each)), None):
            asked[host.skill.pk] = host.taking(each)
        else:
            asked[each.skill.pk] = each
    implied = {
        pk: {concept.id for concept in lexicon.implied_by(lexicon.concepts[pk])} & asked.keys()
        for pk in asked
        if pk in lexicon.concepts
    }
    # After a no to Lambda, AWS is the quicker question: a no to it settles its other services.
    apart = set(begun).union(
        *(implied[pk] for pk in implied if asked[pk].lead.status == Status.DECLINED)
    )
    for pk, broader in implied.items():
        for other in sorted(broader - apart):
            if {pk, other} <= asked.keys() and _can_stand_for(asked[pk], asked[other]):
                asked[pk] = asked[pk].taking(asked.pop(other))
    return sorted(asked.values(), key=lambda each: (each.order, places[each.skill.pk]))


def _stand_alike(one: Enquiry, other: Enquiry) -> bool:
    """Both are open, or one earlier answer fills in both and waits to be confirmed."""
    if one.is_answered or one.lead.status not in (Status.GAP, Status.REMEMBERED):
        return False
    is_high_enough = rank(one.lead.requirement.level) >= rank(other.lead.requirement.level)
    ours, theirs = ((each.lead.status, each.lead.recalled) for each in (one, other))
    return is_high_enough and ours == theirs and other.lead.answer is None


def _can_stand_for(narrower: Enquiry, broader: Enquiry) -> bool:
    """Not if the broader one would be harder to find, or to confirm, than on its own."""
    weights = {job: _weight(option) for job, (_need, option) in narrower.helped.items()}
    return (
        _stand_alike(narrower, broader)
        and not broader.lead.requirement.level
        and narrower.tier <= broader.tier
        and bool(narrower.lead.likely_line or not broader.lead.likely_line)
        and all(weights.get(job, 0) >= _weight(o) for job, (_need, o) in broader.helped.items())
    )


def _weight(option: Standing) -> int:
    return WEIGHTS[option.requirement.importance]
