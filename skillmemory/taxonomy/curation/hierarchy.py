"""The curated skills of one field, as a tree of "is a kind of" links."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Count, QuerySet
from django.utils.text import capfirst

from skillmemory.language.folding import fold
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.curation.entries import shared_skills
from skillmemory.taxonomy.fields import FIELD_NAMES
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.models import Skill

_ROOT = 0


@dataclass(frozen=True)
class Branch:
    skill: Skill
    branches: list["Branch"]


def live_skills() -> QuerySet[Skill]:
    return shared_skills().filter(is_curated=True, merged_into=None)


def field_sizes() -> dict[str, int]:
    """In the order of their names."""
    sizes = live_skills().order_by().values_list("field").annotate(Count("pk"))
    return dict(sorted(sizes, key=lambda size: fold(field_name(size[0]))))


def field_name(field: str) -> str:
    """A field's slug as a heading: a curator's "3d-printing" is "3D printing"."""
    if field in FIELD_NAMES:
        return str(FIELD_NAMES[field])
    return capfirst(" ".join(w.upper() if len(w) == 2 else w for w in field.split("-")))


def tree(field: str) -> list[Branch]:
    """A skill with two parents appears under both, and one with none in this field is a root."""
    concepts = current_lexicon().concepts
    skills = sorted(live_skills().filter(field=field), key=lambda skill: fold(skill.name))
    ids = {skill.pk for skill in skills}
    below: dict[int, list[Skill]] = defaultdict(list)
    for skill in skills:
        links = concepts[skill.pk].links if skill.pk in concepts else {}
        for parent in ids.intersection(links.get(LinkType.BROADER, ())) or [_ROOT]:
            below[parent].append(skill)
    shown = set()

    def grow(skill: Skill, above: frozenset[int]) -> Branch:
        shown.add(skill.pk)
        above |= {skill.pk}
        return Branch(skill, [grow(s, above) for s in below[skill.pk] if s.pk not in above])

    roots = [grow(skill, frozenset()) for skill in below[_ROOT]]
    # Merging a skill with its grandparent closes a loop, which has no root.
    roots += (grow(skill, frozenset()) for skill in skills if skill.pk not in shown)
    return sorted(roots, key=lambda branch: not branch.branches)
