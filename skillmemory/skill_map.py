"""Arrange the graph as a tree: employer, role, story, skills. A tree has no crossing lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from skillmemory.graph.stories import Story
from skillmemory.language.folding import fold
from skillmemory.models import Employer, Revision, Role, Setting
from skillmemory.taxonomy.models import Skill

MOST_STORIES_IN_FULL = 30
STORIES_PER_ROLE = 3
MOST_THREADS = 12


@dataclass(frozen=True)
class Node:
    """Something that the map can be narrowed to."""

    key: str
    name: str


@dataclass(frozen=True)
class Shown:
    """A link from a story to a skill. Unless `is_answer`, the skill was noticed in its words."""

    skill: Node
    revision: Revision
    is_answer: bool


@dataclass(frozen=True)
class Tale:
    """One story, however many answers share its words."""

    tellings: Sequence[Story]

    @property
    def revision(self) -> Revision:
        return self.tellings[0].revision

    @cached_property
    def skills(self) -> list[Shown]:
        own = [Shown(skill_node(told.skill), told.revision, True) for told in self.tellings]
        found = {shown.skill: shown for shown in own}
        for told in self.tellings:
            for node in map(skill_node, told.also_shows):
                found.setdefault(node, Shown(node, told.revision, False))
        return list(found.values())

    @cached_property
    def employer(self) -> Node:
        role = self.revision.role
        if role and role.employer:
            return _employer(role.employer)
        return Node("elsewhere", _("Elsewhere"))

    @cached_property
    def role(self) -> Node:
        if role := self.revision.role:
            return Node(f"role-{role.pk}", role.title or str(Setting.ROLE.label))
        return Node(f"setting-{self.revision.setting}", self.revision.where or _("No place given"))

    @cached_property
    def other_employers(self) -> list[Node]:
        named = (_employer(employer) for told in self.tellings for employer in told.employers)
        return [node for node in dict.fromkeys(named) if node != self.employer]

    @property
    def nodes(self) -> list[Node]:
        return [self.employer, self.role, *self.other_employers, *(s.skill for s in self.skills)]


@dataclass(frozen=True)
class Twig:
    role: Node
    years: str
    tales: Sequence[Tale]
    folded: Sequence[Tale]

    @property
    def folded_skills(self) -> list[Node]:
        return list(_stories_by_skill(self.folded))


@dataclass(frozen=True)
class Branch:
    employer: Node
    twigs: Sequence[Twig]

    @property
    def stories(self) -> int:
        return sum(len(twig.tales) + len(twig.folded) for twig in self.twigs)


@dataclass(frozen=True)
class SkillMap:
    """`threads` are the skills that run through several stories, with how many."""

    branches: Sequence[Branch]
    threads: Sequence[tuple[Node, int]]
    focus: Node | None


def draw(stories: Iterable[Story], focus_key: str = "", *, in_full: bool = False) -> SkillMap:
    """A large map folds each role's later stories into one node, which opens that role."""
    tales = _tales(stories)
    threads = [pair for pair in _stories_by_skill(tales).most_common(MOST_THREADS) if pair[1] > 1]
    focus = next((node for tale in tales for node in tale.nodes if node.key == focus_key), None)
    if focus:
        tales = [tale for tale in tales if focus in tale.nodes]
    is_large = not (in_full or focus) and len(tales) > MOST_STORIES_IN_FULL
    places: dict[Node, dict[Node, list[Tale]]] = defaultdict(lambda: defaultdict(list))
    for tale in sorted(tales, key=_recency, reverse=True):
        places[tale.employer][tale.role].append(tale)
    branches = [
        Branch(employer, [_twig(told, is_large) for told in roles.values()])
        for employer, roles in places.items()
    ]
    return SkillMap(branches, threads, focus)


def _tales(stories: Iterable[Story]) -> list[Tale]:
    """The best connected first, then by name, so that an edit does not shuffle the map."""
    tellings = defaultdict(list)
    for story in sorted(stories, key=lambda story: story.answer.pk):
        said = story.revision
        tellings[said.text, said.role_id, said.setting].append(story)
    tales = map(Tale, tellings.values())
    return sorted(tales, key=lambda tale: (-len(tale.skills), fold(tale.skills[0].skill.name)))


def _recency(tale: Tale) -> tuple[bool, str, int, str]:
    role = tale.revision.role
    if role is None:
        return False, "", 0, tale.revision.setting
    return bool(role.employer), role.start, -role.pk, ""


def _twig(tales: Sequence[Tale], is_large: bool) -> Twig:
    shown = STORIES_PER_ROLE if is_large and len(tales) > STORIES_PER_ROLE + 1 else len(tales)
    return Twig(tales[0].role, _years(tales[0].revision.role), tales[:shown], tales[shown:])


def _years(role: Role | None) -> str:
    start, end = (role.start[:4], role.end[:4]) if role else ("", "")
    return f"{start}–{end}" if start and start != end else end


def _stories_by_skill(tales: Iterable[Tale]) -> Counter[Node]:
    return Counter(shown.skill for tale in tales for shown in tale.skills)


def skill_node(skill: Skill) -> Node:
    return Node(f"skill-{skill.pk}", skill.name)


def _employer(employer: Employer) -> Node:
    return Node(f"employer-{employer.pk}", employer.name)
