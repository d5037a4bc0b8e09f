"""Score suggested names with a small fitted network.

`benchmarks/extraction/train_scorer.py` rebuilds its weights.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from interviews.postings.extraction.tagger import Matrix

WEIGHTS = Path(__file__).parent / "data" / "scorer.safetensors"


class Features(NamedTuple):
    """`marks` are facts that hold, in words. One that the scorer was not fitted on is ignored."""

    marks: Sequence[str]
    numbers: Sequence[float]


class Score(NamedTuple):
    """The odds that a recruiter would ask about it, as a must-have, and in just these words."""

    wanted: float
    vital: float
    whole: float


def score(described: Sequence[Features]) -> list[Score]:
    if not described:
        return []
    rows, weights = _model()
    # Row 0 is the bias, which every name has.
    known = [[0, *filter(None, map(rows.get, each.marks))] for each in described]
    starts = [0, *accumulate(map(len, known[:-1]))]
    states = np.add.reduceat(weights["marks"][[row for each in known for row in each]], starts)
    states += np.array([each.numbers for each in described], dtype=np.float32) @ weights["numbers"]
    odds = sigmoid(np.maximum(states, 0) @ weights["output"])
    return [Score(*each) for each in odds.tolist()]


def sigmoid(scores: Matrix) -> Matrix:
    odds: Matrix = (1 + np.tanh(scores / 2)) / 2
    return odds


@cache
def _model() -> tuple[Mapping[str, int], Mapping[str, Matrix]]:
    arrays = load_file(WEIGHTS)
    names = arrays.pop("names").tobytes().decode().split("\n")
    weights = {name: array.astype(np.float32) for name, array in arrays.items()}
    return {name: row for row, name in enumerate(names)}, weights
