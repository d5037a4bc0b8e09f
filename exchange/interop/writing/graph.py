"""Current, real answers, and the graph of the skills, stories, roles and employers in them."""

from dataclasses import dataclass
from datetime import datetime
from uuid import NAMESPACE_URL, UUID, uuid5

from django.utils.translation import gettext as _

from accounts.models import User
from skillmemory.graph.stories import Story, stories_in_graph
from skillmemory.models import Answer, Employer, Role, Stance
from skillmemory.recall import current_answers
from skillmemory.taxonomy.models import Skill

from .claims import Claim, claim_of

_RELATIONS = {
    Stance.YES.value: "HAS_SKILL",
    Stance.LEARNING.value: "IS_LEARNING",
    Stance.NO.value: "LACKS_SKILL",
}


@dataclass(frozen=True)
class Node:
    id: str
    kind: str
    name: str
    summary: str
    created_at: datetime


@dataclass(frozen=True)
class Edge:
    """`claim` is the answer that it comes from."""

    id: str
    source: Node
    relation: str
    target: Node
    fact: str
    claim: Claim


class Graph:
    def __init__(self, owner: User) -> None:
        self.id = str(uuid5(NAMESPACE_URL, f"skill-memory:{owner.pk}:{owner.date_joined:%F %T %f}"))
        self.claims: dict[int, Claim] = {}
        self.nodes: dict[str, Node] = {}
        self.edges: dict[str, Edge] = {}
        self.person = self._node("Person", "", _("Me"), "", owner.date_joined)

    def stable_id(self, *parts: object) -> str:
        """The same in every export of this account, and in no other account's."""
        return str(uuid5(UUID(self.id), ":".join(map(str, parts))))

    def add_answer(self, answer: Answer) -> None:
        claim = claim_of(answer, self.stable_id("Answer", answer.skill_id))
        self.claims[answer.skill_id] = claim
        skill = self._skill(answer.skill, claim, claim.sentence)
        self._edge(self.person, _RELATIONS[claim.stance], skill, claim.text, claim)

    def add_story(self, story: Story) -> None:
        claim = self.claims[story.skill.pk]
        name = _("My story about %(skill)s") % {"skill": claim.skill}
        told = self._node("Story", story.skill.pk, name, claim.answer, claim.created_at)
        self._link(self.person, "TOLD", told, claim)
        self._link(told, "SHOWS", self._skill(story.skill, claim), claim)
        for skill in filter(self._is_not_denied, story.also_shows):
            self._link(told, "MENTIONS", self._skill(skill, claim), claim)
        for employer in story.employers:
            self._link(told, "INVOLVES", self._employer(employer, claim), claim)
        if story.role:
            self._link(told, "HAPPENED_IN", self._role(story.role, claim), claim)

    def _is_not_denied(self, skill: Skill) -> bool:
        return skill.pk not in self.claims or self.claims[skill.pk].stance == Stance.YES

    def _skill(self, skill: Skill, claim: Claim, summary: str = "") -> Node:
        return self._node("Skill", skill.pk, skill.name, summary, claim.created_at)

    def _employer(self, employer: Employer, claim: Claim) -> Node:
        return self._node("Employer", employer.pk, employer.name, "", claim.created_at)

    def _role(self, role: Role, claim: Claim) -> Node:
        period = " – ".join(filter(None, (role.start, role.end)))
        # Cognee joins nodes by name, so a role without a title must not be called as its employer.
        name = str(role) if role.title else _("A job at %(employer)s") % {"employer": role}
        node = self._node("Role", role.pk, name, period, claim.created_at)
        self._link(self.person, "WORKED_AS", node, claim)
        if role.employer:
            self._link(node, "AT_EMPLOYER", self._employer(role.employer, claim), claim)
        return node

    def _node(self, kind: str, key: object, name: str, summary: str, at: datetime) -> Node:
        node = Node(self.stable_id(kind, key), kind, name, summary, at)
        return self.nodes.setdefault(node.id, node)

    def _link(self, source: Node, relation: str, target: Node, claim: Claim) -> None:
        self._edge(source, relation, target, f"{source.name} {relation} {target.name}", claim)

    def _edge(self, source: Node, relation: str, target: Node, fact: str, claim: Claim) -> None:
        """Its id leaves the relation out, so that a later yes takes the place of a no."""
        edge = Edge(self.stable_id(source.id, target.id), source, relation, target, fact, claim)
        self.edges.setdefault(edge.id, edge)


def graph_of(owner: User) -> Graph:
    graph = Graph(owner)
    for answer in current_answers(owner).filter(is_sample=False).order_by("pk"):
        graph.add_answer(answer)
    for story in sorted(stories_in_graph(owner), key=lambda story: story.answer.pk):
        if story.skill.pk in graph.claims:  # Unless it was told a moment ago.
            graph.add_story(story)
    return graph
