"""Rank the skills that a person lacks by how much their jobs want them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Posting
from interviews.ranking.shortfalls import lacking
from interviews.ranking.tallies import Tally
from skillmemory.models import Answer, Stance


@dataclass(frozen=True)
class Lesson:
    """A skill to learn. Each job counts once, under the most that it asks."""

    answer: Answer
    required: int
    preferred: int
    duties: int
    completes: int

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
        return Stance(self.answer.latest.ceiling_stance or self.answer.latest.stance)

    @property
    def level(self) -> str:
        said = self.answer.latest
        return said.get_ceiling_display() or said.get_level_display()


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
        )
    )
    found = (
        Lesson(memory[skill_id], required, named - required, jobs - named, completes)
        for skill_id, required, named, jobs, completes in counts
    )
    return sorted(found, key=lambda one: (-one.demand, -one.completes, one.answer.skill.name))


def _jobs(where: Q | None = None) -> Count:
    return Count("posting", distinct=True, filter=where)
