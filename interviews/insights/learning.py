"""Rank the skills that a person lacks by how much their jobs want them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Count, Min, Q, QuerySet

from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Posting
from interviews.ranking.shortfalls import lacking
from interviews.ranking.tallies import Tally
from skillmemory.carrying import Carried, Carrier
from skillmemory.models import Answer, Stance


@dataclass(frozen=True)
class Lesson:
    """A skill to learn. Each job counts once, under the most that it asks."""

    answer: Answer
    required: int
    preferred: int
    duties: int
    completes: int
    # Then `answer` is on another skill, which this one builds on or shares a topic with.
    carried: Carried | None = None

    @property
    def skill_id(self) -> int:
        return self.carried.skill.id if self.carried else self.answer.skill_id

    @property
    def name(self) -> str:
        return self.carried.skill_name if self.carried else self.answer.skill.name

    @property
    def jobs(self) -> int:
        return self.required + self.preferred + self.duties

    @property
    def demand(self) -> int:
        return (
            self.required * WEIGHTS[Importance.REQUIRED]
            + self.preferred * WEIGHTS[Importance.PREFERRED]
            + self.duties * WEIGHTS[Importance.DUTY]
        )

    @property
    def stance(self) -> Stance:
        """Of "B1, but still learning C1", the second part."""
        if self.carried:
            return Stance(self.carried.stance)
        return Stance(self.answer.latest.ceiling_stance or self.answer.latest.stance)

    @property
    def level(self) -> str:
        said = self.answer.latest
        return "" if self.carried else said.get_ceiling_display() or said.get_level_display()


def lessons(
    postings: QuerySet[Posting], tallies: Sequence[Tally], memory: Mapping[int, Answer]
) -> list[Lesson]:
    """The most wanted first. `tallies` are those of the postings; `memory` is by skill id."""
    one_short = [
        tally.posting_id
        for tally in tallies
        if tally.total - tally.met == 1 and not (tally.is_partial or tally.is_stale)
    ]
    counts = (
        lacking(postings, memory)
        .values_list("skill")
        .annotate(
            required=_jobs(Q(importance=Importance.REQUIRED)),
            named=_jobs(~Q(importance=Importance.DUTY)),
            jobs=_jobs(),
            completes=_jobs(Q(posting__in=one_short)),
            any_level=Min("level"),
        )
    )
    carrier, found = Carrier(memory), []
    for skill_id, required, named, jobs, completes, level in counts:
        carried = carrier.to(skill_id, level)
        if answer := carried.source if carried else memory.get(skill_id):
            found.append(
                Lesson(answer, required, named - required, jobs - named, completes, carried)
            )
    return sorted(found, key=lambda one: (-one.demand, -one.completes, one.name))


def _jobs(where: Q | None = None) -> Count:
    return Count("posting", distinct=True, filter=where)
