"""How to ask about each kind of skill. One YAML file per kind lies beside this module."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, cast

from django.dispatch import Signal

from skillmemory.language.vocabulary import read_yaml
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Skill

# A story is worth more on a CV the more concrete its skill is. The rest only need a tick.
STORY_KINDS = (
    Kind.TECHNOLOGY,
    Kind.TOOL,
    Kind.EQUIPMENT,
    Kind.PRACTICE,
    Kind.KNOWLEDGE,
    Kind.INTERPERSONAL,
)
# What a good story says. A playbook may have a follow-up for each.
STORY_PARTS = ("where", "action", "result")

# Sent with `kind` and `language`. A receiver returns the fields that curators have changed.
gathering_edits = Signal()


@dataclass(frozen=True)
class Playbook:
    """`questions` hold `{skill}`; `good_answer` is shown in the empty box."""

    questions: list[str]
    good_answer: str
    yes: str
    learning: str
    no: str
    # By the part of a story that is missing. Empty where this kind of skill can do without it.
    follow_ups: Mapping[str, str] = field(default_factory=dict)

    def question(self, skill: str, turn: int = 0) -> str:
        """Successive turns take the wordings in rotation, so that a page does not repeat itself."""
        return self.questions[turn % len(self.questions)].replace("{skill}", skill)

    def follow_up(self, part: str, skill: str) -> str:
        return self.follow_ups.get(part, "").replace("{skill}", skill)

    def with_changes(self, changes: Mapping[str, Any]) -> "Playbook":
        """`changes` names each follow-up by its part, beside the other fields."""
        follow_ups = {part: changes.get(part, text) for part, text in self.follow_ups.items()}
        others = {name: value for name, value in changes.items() if name not in STORY_PARTS}
        return replace(self, **others, follow_ups=follow_ups)


def playbook(kind: str, language: str) -> Playbook:
    """As the curators have it."""
    found = bundled_playbook(kind, language)
    for _, changes in gathering_edits.send(Playbook, kind=kind, language=language):
        found = found.with_changes(cast(Mapping[str, Any], changes))
    return found


@cache
def bundled_playbook(kind: str, language: str) -> Playbook:
    return Playbook(**read_yaml(Path(__file__).parent / f"{kind}.yaml")[language])


def deserves_a_story(skill: Skill) -> bool:
    return skill.kind in STORY_KINDS and skill.slug not in tick_only()


@cache
def tick_only() -> frozenset[str]:
    return frozenset(read_yaml(Path(__file__).parent / "tick_only.yaml"))
