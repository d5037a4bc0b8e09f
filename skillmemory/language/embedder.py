"""Turn texts in any language into unit vectors whose dot product measures shared meaning."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from skillmemory.language import sharing
from skillmemory.language.model_files import traits_of
from skillmemory.language.model_sources import chosen_source
from skillmemory.language.model_tokens import Tokenize, load_tokenizer
from skillmemory.language.model_traits import DIMENSIONS, MAX_TOKENS, Traits

__all__ = [
    "DIMENSIONS",
    "MAX_THREADS",
    "MAX_TOKENS",
    "NAME",
    "Vectors",
    "answer_another_process",
    "embed",
    "load",
    "normalised",
]

# The identity of this process's model, which is stored with every vector.
NAME: str
MAX_THREADS = 2

Vectors = NDArray[np.float32]

# A larger batch is no faster, takes more memory, and keeps other callers waiting.
_TOKENS_PER_BATCH = 512
_TEXTS_PER_REQUEST = 256
_WORDS_KEPT = 8000

_loading = Lock()
_word_vectors: dict[str, bytes] = {}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> str:
        """This module is imported before the model is installed, and so before `NAME` is known."""
        if name != "NAME":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _traits().name


def embed(texts: Sequence[str]) -> Vectors:
    """One row per text. A narrower model's are padded with zeros, which changes no cosine."""
    if not sharing.is_shared():
        return _embed_here(texts)
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    for start in range(0, len(texts), _TEXTS_PER_REQUEST):
        part = slice(start, start + _TEXTS_PER_REQUEST)
        some, rows = texts[part], vectors[part]
        reply = sharing.ask(_traits().name, some, rows.nbytes)
        rows[:] = np.ndarray(rows.shape, np.float32, reply) if reply else _embed_here(some)
    return vectors


def answer_another_process(model: str, texts: list[str]) -> bytes:
    """Single words are most of what is asked, and the same ones come again and again."""
    if model != _traits().name:
        return b""
    known = {text: vector for text in texts if (vector := _word_vectors.get(text))}
    new = [text for text in dict.fromkeys(texts) if text not in known]
    known |= {text: row.tobytes() for text, row in zip(new, _embed_here(new), strict=True)}
    if len(_word_vectors) > _WORDS_KEPT:
        _word_vectors.clear()
    _word_vectors.update({text: known[text] for text in new if text.isalpha()})
    return b"".join(known[text] for text in texts)


def _embed_here(texts: Sequence[str]) -> Vectors:
    if texts:
        _load_here()
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    token_ids = [_token_ids(text) for text in texts]
    # int8 results shift slightly with padding, so a batch holds texts of one length only.
    by_length = sorted(range(len(texts)), key=lambda row: len(token_ids[row]))
    for length, group in groupby(by_length, key=lambda row: len(token_ids[row])):
        rows, size = list(group), max(_TOKENS_PER_BATCH // length, 1)
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            output = _encoder().forward_batch([token_ids[row] for row in batch])
            states = np.asarray(output.last_hidden_state)
            pooled = states.mean(axis=1) if _traits().pooling == "mean" else states[:, 0]
            vectors[batch, : pooled.shape[1]] = pooled
    return normalised(vectors)


def load() -> None:
    """Spares the first `embed` the wait."""
    if not sharing.is_shared():
        _load_here()


def _load_here() -> None:
    # Threads that arrived together would each load a model.
    with _loading:
        _tokenizer()
        _encoder()


def normalised(vectors: Vectors) -> Vectors:
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / lengths


def _token_ids(text: str) -> list[int]:
    return _tokenizer()(text.lower() if _traits().lowers_case else text)


def _folder() -> Path:
    return Path(settings.MODELS_FOLDER, _cache_name())


@cache
def _cache_name() -> str:
    """A process keeps to one model, even if the host's folder changes under it."""
    return chosen_source().cache_name


@cache
def _traits() -> Traits:
    return traits_of(_folder())


@cache
def _tokenizer() -> Tokenize:
    return load_tokenizer(_folder(), _traits().max_tokens)


@cache
def _encoder() -> Any:
    from ctranslate2 import Encoder

    return Encoder(str(_folder()), compute_type="int8", intra_threads=1, inter_threads=MAX_THREADS)
