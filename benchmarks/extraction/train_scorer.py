"""Rebuild the scorer's weights from the labelled searches, in under a minute on one core.

    python -m benchmarks.extraction.train_scorer DATA

DATA holds `postings/`, which the searches in `benchmarks/searches_data/training` point into.
"""

# ruff: noqa: E402
import argparse
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from zlib import crc32

import django
import numpy as np
from safetensors.numpy import save

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from benchmarks.extraction.compare import STOP_WORDS
from benchmarks.extraction.train_tagger import Adam, Weights
from benchmarks.labelled_searches import OURS, Json, read_searches
from interviews.postings.extraction import clean_posting, scorer
from interviews.postings.extraction.passages import Posting
from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.scorer import Features, Score
from interviews.postings.extraction.tagger import Matrix
from skillmemory.language.folding import words
from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.lexicon import Lexicon

NETWORKS, WIDTH, EPOCHS, BATCH = 3, 16, 4, 128
DROPOUT, DECAY = 0.4, 0.01
FEWEST_SEARCHES = 5
LEAST_OVERLAP = 0.5
HEADINGS = {
    Section.REQUIRED: {"en": "Requirements:\n", "es": "Requisitos:\n"},
    Section.PREFERRED: {"en": "Nice to have:\n", "es": "Se valorará:\n"},
    Section.DUTY: {"en": "Responsibilities:\n", "es": "Funciones:\n"},
}

Example = tuple[Features, Score]
random = np.random.default_rng(0)


def examples_in(labelled: Json) -> Iterator[Example]:
    labels = [(_bag(each), need) for need, _, *phrases in labelled["items"] for each in phrases]
    for posting in _variants(clean_posting(labelled["description"]), labelled["title"]):
        for passage, names in posting.suggestions():
            for name, features in names.items():
                target = _target(passage.reading.written(name.places), labels)
                if name.concept and not target.wanted:
                    target = _target(name.concept.name(posting.language), labels)
                yield features, target


def _variants(text: str, title: str) -> Iterator[Posting]:
    """As it is, and as others come: untitled, in capitals, in a line, or of an unknown trade."""
    yield (whole := Posting(text, bundled_lexicon(), title))
    if (chance := random.random()) < 0.7:
        yield Posting(text.upper() if chance < 0.2 else text, _lexicon(is_thin=chance > 0.4))
    for passage in whole.passages:
        heading = HEADINGS.get(passage.sentence.section, {}).get(whole.language)
        if heading and (chance := random.random()) < 0.5:
            yield Posting(heading + passage.reading.text, _lexicon(is_thin=chance < 0.25))


@cache
def _lexicon(is_thin: bool) -> Lexicon:
    """The thin one knows few skills, so that the scorer sees what an unknown skill looks like."""
    if not is_thin:
        return bundled_lexicon()
    few = (
        each for each in bundled_lexicon().concepts.values() if crc32(each.slug.encode()) % 4 == 0
    )
    return Lexicon(replace(concept, links={}) for concept in few)


def _target(wording: str, labels: Sequence[tuple[frozenset[str], str]]) -> Score:
    bag = _bag(wording)
    overlaps = [(2 * len(bag & each) / (len(bag) + len(each)), each, need) for each, need in labels]
    near = [(o, need) for o, each, need in overlaps if o >= LEAST_OVERLAP or (o and bag <= each)]
    overlap, need = max(near, default=(0, ""))
    return Score(min(overlap / 0.6, 1), need == "must", overlap**4)


def _bag(phrase: str) -> frozenset[str]:
    return frozenset(w.removesuffix("s").removesuffix("e") for w in set(words(phrase)) - STOP_WORDS)


def fit(examples: Sequence[Example], marks: Sequence[str]) -> Weights:
    """Several small networks side by side, whose outputs are averaged."""
    rows = {mark: row for row, mark in enumerate(marks)}
    known = [[0, *filter(None, map(rows.get, each.marks))] for each, _ in examples]
    padded = np.full((len(known), max(map(len, known))), len(marks))
    for row, each in zip(padded, known, strict=True):
        row[: len(each)] = each
    numbers = np.array([each.numbers for each, _ in examples], dtype=np.float32)
    targets = np.array([target for _, target in examples], dtype=np.float32)
    networks = [_train(padded, numbers, targets, len(marks)) for _ in range(NETWORKS)]
    return {
        "marks": np.hstack([each["features"][:-1] for each in networks]),
        "numbers": np.hstack([each["numbers"] for each in networks]),
        "output": np.vstack([each["output"] for each in networks]) / NETWORKS,
    }


def _train(marks: np.ndarray, numbers: Matrix, targets: Matrix, padding: int) -> Weights:
    weights = {
        "features": _normal(padding + 1, WIDTH, 0.02),
        "numbers": _normal(numbers.shape[1], WIDTH, 0.2),
        "output": _normal(WIDTH, targets.shape[1], 0.2),
    }
    optimiser = Adam(weights, steps=EPOCHS * (len(marks) // BATCH + 1))
    for _ in range(EPOCHS):
        order = random.permutation(len(marks))
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            rows, held = _held(marks[batch], padding)
            states = np.maximum(
                held @ weights["features"][rows] + numbers[batch] @ weights["numbers"], 0
            )
            errors = (scorer.sigmoid(states @ weights["output"]) - targets[batch]) / len(batch)
            back = errors @ weights["output"].T * (states > 0)
            gradients = {"features": held.T @ back, "numbers": numbers[batch].T @ back}
            gradients["features"] += DECAY * weights["features"][rows]
            optimiser.step(gradients | {"output": states.T @ errors}, rows)
    return weights


def _held(marks: np.ndarray, padding: int) -> tuple[np.ndarray, Matrix]:
    """The marks that a batch has, and which example has which. Some are left out by chance."""
    rows, columns = np.unique(marks, return_inverse=True)
    kept = (random.random(marks.shape) > DROPOUT) / (1 - DROPOUT)
    kept[:, 0] = 1
    held = np.zeros((len(marks), len(rows)), dtype=np.float32)
    np.put_along_axis(held, columns.reshape(marks.shape), kept * (marks != padding), axis=1)
    return rows, held


def _normal(rows: int, columns: int, scale: float) -> Matrix:
    return scale * random.standard_normal((rows, columns), dtype=np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--searches", type=Path, default=OURS / "training")
    options = parser.parse_args()
    examples: list[Example] = []
    spread: Counter[str] = Counter()
    for search in read_searches(options.searches, options.data).values():
        own = [example for posting in search["postings"] for example in examples_in(posting)]
        spread.update({mark for features, _ in own for mark in features.marks})
        examples += own
    # A mark that few trades have would only learn those postings by heart.
    marks = ["", *sorted(mark for mark, count in spread.items() if count >= FEWEST_SEARCHES)]
    arrays = {name: array.astype(np.float16) for name, array in fit(examples, marks).items()}
    names = np.frombuffer("\n".join(marks).encode(), dtype=np.uint8)
    scorer.WEIGHTS.write_bytes(save({**arrays, "names": names}))
    print(f"Fitted {len(marks)} marks on {len(examples)} suggestions.")


if __name__ == "__main__":
    main()
