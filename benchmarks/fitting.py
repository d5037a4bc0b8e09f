"""Logistic regression over named features."""

from collections.abc import Mapping, Sequence

import numpy as np

Example = tuple[Mapping[str, float], float]


def fit_weights(examples: Sequence[Example], penalty: float) -> dict[str, float]:
    """Each example is its features and its truth, from 0 to 1. By Newton's method."""
    names = sorted({name for features, _ in examples for name in features})
    rows = np.array([[features.get(name, 0) for name in names] for features, _ in examples], float)
    truths, weights = np.array([truth for _, truth in examples], float), np.zeros(len(names))
    for _ in range(15):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chances * (1 - chances)) @ rows + penalty * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, rows.T @ (chances - truths) + penalty * weights)
    return dict(zip(names, weights.tolist(), strict=True))
