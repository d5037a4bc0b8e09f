"""How to ask about each kind of skill. One YAML file per kind lies beside this module."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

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


@dataclass(frozen=True)
class Playbook:
    """`questions` hold `{skill}`; `good_answer` is shown in the empty box."""

    questions: list[str]
    good_answer: str
    yes: str
    learning: str
    no: str

    def question(self, skill: str, turn: int = 0) -> str:
        """Successive turns take the wordings in rotation, so that a page does not repeat itself."""
        return self.questions[turn % len(self.questions)].replace("{skill}", skill)


@cache
def playbook(kind: str, language: str) -> Playbook:
    return Playbook(**read_yaml(Path(__file__).parent / f"{kind}.yaml")[language])


def deserves_a_story(skill: Skill) -> bool:
    return skill.kind in STORY_KINDS and skill.slug not in tick_only()


@cache
def tick_only() -> frozenset[str]:
    return frozenset(read_yaml(Path(__file__).parent / "tick_only.yaml"))
