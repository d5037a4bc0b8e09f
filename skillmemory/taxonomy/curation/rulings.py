"""People's "Same skill" and "Not the same skill", as counts that name nobody."""

from collections import defaultdict
from dataclasses import dataclass, field

from skillmemory.language.folding import label_key
from skillmemory.taxonomy.catalogue import Survivors, survivors
from skillmemory.taxonomy.curation.privacy import fewest_people
from skillmemory.taxonomy.models import Correction, Skill


@dataclass(frozen=True)
class Side:
    """A shared skill, or a wording of people's own, which has no `skill_id`."""

    skill_id: int | None
    key: str
    name: str = field(compare=False)


@dataclass(frozen=True)
class Ruling:
    is_same: bool
    first: Side
    second: Side
    people: int

    @property
    def is_between_shared_skills(self) -> bool:
        return bool(self.first.skill_id and self.second.skill_id)


def rulings() -> list[Ruling]:
    """The most frequent first. Those that a merge has since settled are left out."""
    corrections = Correction.objects.filter(is_sample=False).select_related("instead_of", "skill")
    owners, merges = defaultdict(set), survivors()
    for correction in corrections.defer("instead_of__vector", "skill__vector"):
        sides = frozenset(_side(s, merges) for s in (correction.instead_of, correction.skill))
        if len(sides) == 2:
            owners[correction.is_same, sides].add(correction.owner_id)
    found = []
    for (is_same, sides), people in owners.items():
        first, second = sorted(sides, key=lambda side: (bool(side.skill_id), side.name))
        found.append(Ruling(is_same, first, second, len(people)))
    fewest = fewest_people()
    visible = (r for r in found if r.is_between_shared_skills or r.people >= fewest)
    return sorted(visible, key=lambda ruling: (-ruling.people, ruling.first.name))


def _side(skill: Skill, merges: Survivors) -> Side:
    if skill.owner_id:
        return Side(None, label_key(skill.name), skill.name)
    return Side(merges[skill.pk], "", skill.name)
