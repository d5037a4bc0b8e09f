"""Fit recall's weights and floor: a logistic regression over each query and candidate."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.fitting import fit_weights
from benchmarks.recall.cases import Person, Query, merit, store
from skillmemory.retrieval.ranking import WEIGHTS, Candidate
from skillmemory.retrieval.recalling import look_for

PENALTY = 0.05
FLOORS = np.arange(-3, 1, 0.05)
HEADER = "# Written by `python -m benchmarks.recall fit`. A score is the log-odds of being right.\n"


@dataclass(frozen=True)
class Trial:
    person: str
    query: Query
    candidates: Sequence[tuple[str, Candidate]]

    def first(self, weights: dict[str, float]) -> tuple[str | None, float]:
        """The label of the best candidate, and its score. A sure one clears any floor."""
        scored = [
            (*c.standing[:2], sum(weights.get(k, 0) * v for k, v in c.evidence.items()), label)
            for label, c in self.candidates
        ]
        if not scored:
            return None, 0
        _, is_sure, score, label = max(scored)
        return label, np.inf if is_sure else score


def calibrate(people: Sequence[Person]) -> list[tuple[Query, str | None]]:
    """Write the weights. Returns what came first for each person when fitted on the others."""
    trials = [trial for person in people for trial in _trials(person)]
    unseen = []
    for person in people:
        weights = _fit([trial for trial in trials if trial.person != person.name])
        unseen += [(t.query, *t.first(weights)) for t in trials if t.person == person.name]

    def outcomes(floor: float) -> list[tuple[Query, str | None]]:
        return [(query, label if score >= floor else None) for query, label, score in unseen]

    floor = max(FLOORS, key=lambda floor: merit(outcomes(floor)))
    weights = _fit(trials)
    lines = "".join(f"  {name}: {weight:.2f}\n" for name, weight in weights.items())
    WEIGHTS.write_text(f"{HEADER}floor: {floor:.2f}\nweights:\n{lines}")
    return outcomes(floor)


def _trials(person: Person) -> list[Trial]:
    owner, labels = store(person.answers)
    return [
        Trial(person.name, query, [(labels[c.memory.answer.pk], c) for c in found.candidates])
        for query in person.queries
        for found in [look_for(owner, query.text)]
    ]


def _fit(trials: Sequence[Trial]) -> dict[str, float]:
    pairs = [
        (candidate.evidence, label in trial.query.right)
        for trial in trials
        for label, candidate in trial.candidates
        if candidate.evidence
    ]
    return fit_weights(pairs, PENALTY)
