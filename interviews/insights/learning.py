"""Rank the skills that a person lacks by how much their jobs want them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Posting, Requirement
from interviews.ranking.tallies import Tally
from skillmemory.language.levels import Level
from skillmemory.models import Answer, Stance
from skillmemory.statements import Statement
from skillmemory.taxonomy.kinds import Kind

_COVERED = Q(evidence__covers=True) & (Q(rejected_line="") | ~Q(rejected_line=F("evidence__line")))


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
        _lacking(postings, memory)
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


def _lacking(postings: QuerySet[Posting], memory: Mapping[int, Answer]) -> QuerySet[Requirement]:
    """What the person has declined, unless their CV shows it or they meet another option."""
    counted = Requirement.objects.filter(
        Requirement.NOT_SET_ASIDE,
        ~Q(skill__kind=Kind.TRAIT),
        is_dismissed=False,
        posting__in=postings,
    )
    met = counted.filter(_COVERED | _answered(memory, [Stance.YES]))
    return counted.filter(
        _answered(memory, [Stance.NO, Stance.LEARNING]),
        Q(evidence=None) | ~_COVERED,
        ~Exists(
            met.exclude(group=None).filter(posting=OuterRef("posting"), group=OuterRef("group"))
        ),
    ).order_by()


def _answered(memory: Mapping[int, Answer], stances: Collection[str]) -> Q:
    """Requirements on which memory takes one of these stances, at the level that they want."""
    skills_by_levels = defaultdict(list)
    for skill_id, answer in memory.items():
        said = Statement.of(answer.latest)
        levels = tuple(level for level in ("", *Level.values) if said.stance_at(level) in stances)
        skills_by_levels[levels].append(skill_id)
    found = Q(pk__in=[])
    for levels, skill_ids in skills_by_levels.items():
        found |= Q(skill__in=skill_ids, level__in=levels)
    return found


def _jobs(where: Q | None = None) -> Count:
    return Count("posting", distinct=True, filter=where)
