"""Lay a few jobs against the skills that they want most."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import models

from interviews.gaps import Fit, Need, Standing, Status
from interviews.postings.extraction.findings import WEIGHTS, Importance
from skillmemory.models import Stance
from skillmemory.taxonomy.models import Skill

MAX_SKILLS = 14
KEPT_FOR_GAPS = 5


class Mark(models.TextChoices):
    COVERED = Status.COVERED.value, Status.COVERED.label
    REMEMBERED = Status.REMEMBERED.value, Status.REMEMBERED.label
    GAP = Status.GAP.value, Status.GAP.label
    LEARNING = Stance.LEARNING.value, Stance.LEARNING.label
    DECLINED = Status.DECLINED.value, Status.DECLINED.label


@dataclass(frozen=True)
class Cell:
    standing: Standing

    @property
    def mark(self) -> Mark:
        status = self.standing.status
        is_learning = status == Status.DECLINED and self.standing.stance == Stance.LEARNING
        return Mark.LEARNING if is_learning else Mark(status.value)

    @property
    def skill(self) -> Skill:
        return self.standing.requirement.skill

    @property
    def is_met(self) -> bool:
        return self.mark in (Mark.COVERED, Mark.REMEMBERED)

    @property
    def is_required(self) -> bool:
        return self.standing.requirement.importance == Importance.REQUIRED

    @property
    def weight(self) -> int:
        return WEIGHTS[self.standing.requirement.importance]


@dataclass(frozen=True)
class Row:
    """One cell for each of the matrix's skills; None where the job does not ask for it."""

    fit: Fit
    cells: list[Cell | None]


@dataclass(frozen=True)
class Matrix:
    skills: list[Skill]
    rows: list[Row]


def matrix(fits: Sequence[Fit]) -> Matrix:
    wanted = [_cells(fit) for fit in fits]
    skills = _columns([cell for cells in wanted for cell in cells.values()])
    rows = zip(fits, wanted, strict=True)
    return Matrix(skills, [Row(fit, [cells.get(s) for s in skills]) for fit, cells in rows])


def _columns(cells: Sequence[Cell]) -> list[Skill]:
    """Jobs that fit well share the person's strengths, which alone would crowd out every gap."""
    gaps = _by_demand([cell for cell in cells if not cell.is_met])[:KEPT_FOR_GAPS]
    skills = _by_demand(cells)
    chosen = [*gaps, *(skill for skill in skills if skill not in gaps)][:MAX_SKILLS]
    return [skill for skill in skills if skill in chosen]


def _by_demand(cells: Sequence[Cell]) -> list[Skill]:
    demand: Counter[Skill] = Counter()
    for cell in cells:
        demand[cell.skill] += cell.weight
    return sorted(demand, key=lambda skill: (-demand[skill], bool(skill.owner_id), skill.name))


def _cells(fit: Fit) -> dict[Skill, Cell]:
    """Where a job names a skill twice, the mention that it wants most is written last."""
    cells = [cell for need in fit.needs for cell in _deciding(need)]
    return {cell.skill: cell for cell in sorted(cells, key=lambda cell: cell.weight)}


def _deciding(need: Need) -> list[Cell]:
    """Once an "A or B" is met, the job no longer wants the options that the person lacks."""
    cells = [Cell(option) for option in need.options]
    return [cell for cell in cells if cell.is_met] or cells
