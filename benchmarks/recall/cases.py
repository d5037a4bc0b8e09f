"""The labelled queries, and the invented people whose memories they are put to."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from accounts.models import User
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.language.vocabulary import read_yaml
from skillmemory.models import Origin, Setting
from skillmemory.roles import role_for
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier

FOLDER = Path(__file__).parents[1] / "cases"
DEVELOPMENT = FOLDER / "recall_development.yaml"
MORE_TRADES = FOLDER / "recall_more_trades.yaml"
RETOLD = FOLDER / "recall_retold.yaml"
HELD_OUT = FOLDER / "recall_held_out.yaml"


@dataclass(frozen=True)
class Said:
    id: str
    skill: str
    stance: str
    text: str
    role: str = ""
    employer: str = ""
    told_to: str = ""


@dataclass(frozen=True)
class Query:
    """`right` holds every answer that may come first. With none, nothing should come back."""

    text: str
    kind: str
    right: Sequence[str]
    language: str = ""

    def is_met_by(self, first: str | None) -> bool:
        return first in self.right if self.right else first is None


@dataclass(frozen=True)
class Person:
    name: str
    answers: Sequence[Said]
    queries: Sequence[Query]


def merit(outcomes: Sequence[tuple[Query, str | None]]) -> tuple[float, float]:
    """Of a floor, given what came first for each query: the worse of the two rates, then both."""
    rates = [
        fmean(query.is_met_by(first) for query, first in outcomes if bool(query.right) == side)
        for side in (True, False)
    ]
    return min(rates), sum(rates)


def read_people(path: Path) -> list[Person]:
    return [
        Person(
            person["name"],
            [Said(**answer) for answer in person["answers"]],
            [Query(**query) for query in person["queries"]],
        )
        for person in read_yaml(path)["people"]
    ]


def store(answers: Iterable[Said]) -> tuple[User, dict[int, str]]:
    """A new user who has said these things, and the label of each stored answer by its id."""
    owner = User.objects.create_user(f"{uuid.uuid4().hex}@example.com")
    return owner, {_remember(owner, said): said.id for said in answers}


def _remember(owner: User, said: Said) -> int:
    found = Identifier(owner).identify(said.skill)
    statement = Statement(said.stance, said.text, found.level)
    if said.employer:
        role = role_for(owner, title=said.role, employer=said.employer, start="", end="")
        statement = Statement(said.stance, said.text, found.level, Setting.ROLE, role.pk)
    jobs = (("", said.told_to),) if said.told_to else ()
    occasion = Occasion(Origin.INTERVIEW, f"interview:{said.told_to}", jobs)
    return remember(owner, found.skill_id, said.skill, statement, occasion).pk
