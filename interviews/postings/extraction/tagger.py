"""Score each word of an English sentence for being part of a skill.

The model is a few dilated convolutions over hashed word features, so it needs no embedder.
`benchmarks/extraction/train_tagger.py` rebuilds its weights.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from skillmemory.language.folding import Token
from skillmemory.language.inflection import stem
from skillmemory.taxonomy.mentions import Mention

LANGUAGE = "en"
WEIGHTS = Path(__file__).parent / "data" / "tagger.safetensors"
BUCKETS = 1 << 15
DILATIONS = (1, 2, 4, 1)
OUTSIDE, BEGINS, CONTINUES = range(3)

Matrix = NDArray[np.float32]
Features = NDArray[np.int64]

_REPEATS = re.compile(r"(.)\1+")


def tag(features: Features) -> Matrix:
    """For each word, the odds that it is `OUTSIDE` a skill, `BEGINS` one or `CONTINUES` one."""
    weights = _weights()
    states = weights["features"][features].sum(axis=1)
    for layer, dilation in enumerate(DILATIONS):
        states += np.maximum(with_neighbours(states, dilation) @ weights[f"layer{layer}"], 0)
    return softmax(states @ weights["output"])


def features_of(text: str, found: Sequence[Token], mentions: Sequence[Mention]) -> Features:
    rows, end, pending = [], 0, list(reversed(mentions))
    for token in found:
        while pending and pending[-1].end <= token.start:
            pending.pop()
        label = _label(token, pending[-1]) if pending else ""
        spelling = _spelling(token.word, text[token.start : token.end])
        before = text[end : token.start].strip()[-1:] if end else "^"
        rows.append((*spelling, _bucket(f"label {label}"), _bucket(f"after {before}")))
        end = token.end
    return np.array(rows, dtype=np.int64)


def with_neighbours(states: Matrix, distance: int) -> Matrix:
    width = states.shape[1]
    joined = np.zeros((len(states), 3 * width), dtype=np.float32)
    joined[distance:, :width] = states[:-distance]
    joined[:, width : 2 * width] = states
    joined[:-distance, 2 * width :] = states[distance:]
    return joined


def softmax(scores: Matrix) -> Matrix:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Matrix = powers / powers.sum(axis=1, keepdims=True)
    return shares


def _label(token: Token, mention: Mention) -> str:
    if token.start < mention.start:
        return ""
    return f"{mention.concept.kind} {mention.name.is_everyday} {token.start == mention.start}"


@lru_cache(maxsize=50_000)
def _spelling(word: str, written: str) -> tuple[int, ...]:
    shape = "".join("X" if char.isupper() else "9" if char.isdigit() else "x" for char in written)
    parts = (word, stem(word, LANGUAGE), word[:4], word[-3:], _REPEATS.sub(r"\1", shape))
    return tuple(_bucket(f"{place} {part}") for place, part in enumerate(parts))


def _bucket(feature: str) -> int:
    return crc32(feature.encode(errors="replace")) % BUCKETS


@cache
def _weights() -> Mapping[str, Matrix]:
    return {name: array.astype(np.float32) for name, array in load_file(WEIGHTS).items()}
