"""Rebuild the tagger's weights, in about a minute on one core.

    python -m benchmarks.extraction.train_tagger GREEN.jsonl SKILLSPAN.jsonl

Each row has `tokens`, and B, I or O for each under `tags_skill` and, optionally, `tags_knowledge`.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import django
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save

from interviews.postings.extraction import tagger
from interviews.postings.extraction.tagger import Features, Matrix
from skillmemory.language.folding import tokens
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions

WIDTH = 64
BATCH = 32
LEARNING_RATE = 3e-3
WARM_UP = 50
DROPOUT = 0.3
GAP = max(tagger.DILATIONS)
PADDING = -1
TAGS = {"O": tagger.OUTSIDE, "B": tagger.BEGINS, "I": tagger.CONTINUES}

Weights = dict[str, Matrix]
random = np.random.default_rng(0)


@dataclass(frozen=True)
class Example:
    features: Features
    tags: NDArray[np.int64]


def read_examples(path: Path, lexicon: Lexicon) -> Iterator[Example]:
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        layers = zip(row["tags_skill"], row.get("tags_knowledge", row["tags_skill"]), strict=True)
        tags = [TAGS[knowledge if skill == "O" else skill] for skill, knowledge in layers]
        text, tag_at = _write(row["tokens"], tags, with_commas=random.random() < 0.5)
        if found := tokens(text):
            features = tagger.features_of(text, found, find_mentions(text, "en", lexicon))
            yield Example(features, np.array([tag_at[token.start] for token in found]))


def _write(words: Sequence[str], tags: Sequence[int], with_commas: bool) -> tuple[str, list[int]]:
    """A sentence, and a tag for each character. SkillSpan's lists have lost their commas."""
    text, tag_at, previous = "", [], tagger.OUTSIDE
    for word, tag in zip(words, tags, strict=True):
        is_next_item = with_commas and tag == tagger.BEGINS and previous != tagger.OUTSIDE
        before = ", " if is_next_item else " "
        text += before + word.replace('"', ",")
        tag_at += [tag] * (len(before) + 1) + [tag and tagger.CONTINUES] * (len(word) - 1)
        previous = tag
    return text, tag_at


def train(weights: Weights, examples: Sequence[Example], epochs: int) -> None:
    optimiser = Adam(weights, steps=epochs * (len(examples) // BATCH + 1))
    for _ in range(epochs):
        order = random.permutation(len(examples))
        for start in range(0, len(order), BATCH):
            batch = _joined([examples[place] for place in order[start : start + BATCH]])
            optimiser.step(*_gradients(weights, batch))


def _initial_weights() -> Weights:
    def normal(rows: int, columns: int, scale: float) -> Matrix:
        return scale * random.standard_normal((rows, columns), dtype=np.float32)

    layers = {f"layer{n}": normal(3 * WIDTH, WIDTH, 0.04) for n in range(len(tagger.DILATIONS))}
    features = normal(tagger.BUCKETS, WIDTH, 0.01)
    return {"features": features, "output": normal(WIDTH, len(TAGS), 0.1), **layers}


def _joined(examples: Sequence[Example]) -> Example:
    """One long sentence, with gaps that no convolution reaches across."""
    return Example(
        np.concatenate([np.pad(example.features, ((0, GAP), (0, 0))) for example in examples]),
        np.concatenate([np.pad(e.tags, (0, GAP), constant_values=PADDING) for e in examples]),
    )


def _gradients(weights: Weights, batch: Example) -> tuple[Weights, NDArray[np.int64]]:
    """The gradient of the cross-entropy, and the rows of `features` that it is for."""
    is_word = (batch.tags != PADDING).astype(np.float32)[:, None]
    kept = _dropout(batch.features.shape)[..., None]
    states = (weights["features"][batch.features] * kept).sum(axis=1) * is_word
    trace = []
    for layer, dilation in enumerate(tagger.DILATIONS):
        inputs = tagger.with_neighbours(states, dilation)
        outputs = inputs @ weights[f"layer{layer}"]
        gate = (outputs > 0) * _dropout(outputs.shape) * is_word
        states = states + outputs * gate
        trace.append((f"layer{layer}", dilation, inputs, gate))

    errors = tagger.softmax(states @ weights["output"])
    errors[np.arange(len(errors)), batch.tags] -= 1
    errors *= is_word / is_word.sum()
    gradients = {"output": states.T @ errors}
    back = errors @ weights["output"].T
    for name, dilation, inputs, gate in reversed(trace):
        gradients[name] = inputs.T @ (back * gate)
        left, middle, right = np.hsplit((back * gate) @ weights[name].T, 3)
        back = (back + np.roll(left, -dilation, 0) + middle + np.roll(right, dilation, 0)) * is_word

    rows, places = np.unique(batch.features, return_inverse=True)
    gradients["features"] = np.zeros((len(rows), WIDTH), dtype=np.float32)
    np.add.at(gradients["features"], places.reshape(batch.features.shape), back[:, None] * kept)
    return gradients, rows


def _dropout(shape: tuple[int, ...]) -> Matrix:
    kept: Matrix = (random.random(shape) > DROPOUT).astype(np.float32) / (1 - DROPOUT)
    return kept


class Adam:
    def __init__(self, weights: Weights, steps: int) -> None:
        self.weights, self.steps, self.done = weights, steps, 0
        self.means = {name: np.zeros_like(array) for name, array in weights.items()}
        self.squares = {name: np.zeros_like(array) for name, array in weights.items()}

    def step(self, gradients: Weights, feature_rows: NDArray[np.int64]) -> None:
        self.done += 1
        rate = LEARNING_RATE * min(self.done / WARM_UP, 1 - self.done / self.steps)
        for name, gradient in gradients.items():
            rows = feature_rows if name == "features" else slice(None)
            mean = self.means[name][rows] = 0.9 * self.means[name][rows] + 0.1 * gradient
            square = self.squares[name][rows] = 0.99 * self.squares[name][rows] + 0.01 * gradient**2
            self.weights[name][rows] -= rate * mean / (np.sqrt(square) + 1e-6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("green", type=Path)
    parser.add_argument("skillspan", type=Path)
    files = parser.parse_args()
    django.setup()
    from skillmemory.taxonomy.catalogue import bundled_lexicon

    # Green covers more trades, and SkillSpan's spans are more consistent, so it comes last.
    weights = _initial_weights()
    for path, epochs in ((files.green, 4), (files.skillspan, 8)):
        train(weights, list(read_examples(path, bundled_lexicon())), epochs)
    halved = {name: array.astype(np.float16) for name, array in weights.items()}
    tagger.WEIGHTS.write_bytes(save(halved))


if __name__ == "__main__":
    main()
