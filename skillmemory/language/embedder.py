"""Turn texts in any language into unit vectors whose dot product measures shared meaning."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from skillmemory.language.model_files import MODEL, TOKENIZER, model_folder

NAME = MODEL
DIMENSIONS = 384
MAX_TOKENS = 128
MAX_THREADS = 2

Vectors = NDArray[np.float32]

_START, _END, _UNKNOWN = 0, 2, 3
_TOKENS_PER_BATCH = 2048


def embed(texts: Sequence[str]) -> Vectors:
    """One row per text."""
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    token_ids = [_token_ids(text) for text in texts]
    # int8 results shift slightly with padding, so a batch holds texts of one length only.
    by_length = sorted(range(len(texts)), key=lambda row: len(token_ids[row]))
    for length, group in groupby(by_length, key=lambda row: len(token_ids[row])):
        rows, size = list(group), _TOKENS_PER_BATCH // length
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            output = _encoder().forward_batch([token_ids[row] for row in batch])
            vectors[batch] = np.asarray(output.last_hidden_state).mean(axis=1)
    return normalised(vectors)


def load() -> None:
    """Call it before starting threads, each of which would otherwise load a model of its own."""
    _tokenizer()
    _encoder()


def normalised(vectors: Vectors) -> Vectors:
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / lengths


def _token_ids(text: str) -> list[int]:
    # The model numbers its pieces one higher than SentencePiece does, and "unknown" apart.
    pieces = _tokenizer().encode(text)[: MAX_TOKENS - 2]
    return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]


@cache
def _tokenizer() -> Any:
    from sentencepiece import SentencePieceProcessor

    return SentencePieceProcessor(str(model_folder(settings.MODELS_FOLDER) / TOKENIZER))


@cache
def _encoder() -> Any:
    from ctranslate2 import Encoder

    folder = str(model_folder(settings.MODELS_FOLDER))
    return Encoder(folder, compute_type="int8", intra_threads=1, inter_threads=MAX_THREADS)
