"""What a person's open jobs want, and they have said that they lack."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import User
from interviews.postings.models import Posting, Requirement, Stage
from skillmemory.carrying import Carrier
from skillmemory.models import Answer, Stance
from skillmemory.taxonomy.kinds import Kind

_COVERED = Q(evidence__covers=True) & (Q(rejected_line="") | ~Q(rejected_line=F("evidence__line")))


def has_only_samples(owner: User) -> bool:
    return not owner.postings.filter(is_sample=False).exists() and owner.postings.exists()


def open_jobs(owner: User, is_sample: bool) -> QuerySet[Posting]:
    read = owner.postings.filter(is_sample=is_sample, status=Posting.Status.ANALYSED)
    return read.exclude(stage=Stage.CLOSED)


def lacking(postings: QuerySet[Posting], memory: Mapping[int, Answer]) -> QuerySet[Requirement]:
    """What the person has declined, unless their CV shows it or they meet another option."""
    counted = Requirement.objects.filter(
        Requirement.NOT_SET_ASIDE,
        ~Q(skill__kind=Kind.TRAIT),
        is_dismissed=False,
        posting__in=postings,
    )
    settled = Carrier(memory).stances()
    met = counted.filter(_COVERED | _answered(settled, [Stance.YES]))
    return counted.filter(
        _answered(settled, [Stance.NO, Stance.LEARNING]),
        Q(evidence=None) | ~_COVERED,
        ~Exists(
            met.exclude(group=None).filter(posting=OuterRef("posting"), group=OuterRef("group"))
        ),
    ).order_by()


def _answered(settled: Mapping[int, Mapping[str, str]], stances: Collection[str]) -> Q:
    """Requirements on which memory takes one of these stances, at the level that they want."""
    skills_by_levels = defaultdict(list)
    for skill_id, by_level in settled.items():
        levels = tuple(level for level, stance in by_level.items() if stance in stances)
        skills_by_levels[levels].append(skill_id)
    found = Q(pk__in=[])
    for levels, skill_ids in skills_by_levels.items():
        found |= Q(skill__in=skill_ids, level__in=levels)
    return found
