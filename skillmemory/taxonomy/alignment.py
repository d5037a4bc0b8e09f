"""Decide whether two terms say the same, word for word.

Cosine similarity cannot: "B2B sales" and "B2C sales" are closer than "nóminas" and "payroll".
"""

from collections.abc import Sequence

from rapidfuzz.distance import JaroWinkler

from skillmemory.language.embedder import embed
from skillmemory.language.folding import label_key, words
from skillmemory.language.inflection import singular
from skillmemory.language.phrases import content_words, possible_keys
from skillmemory.language.vocabulary import LANGUAGES

_VERY_CLOSE = 0.93
_COGNATE_MEANING, _COGNATE_SPELLING = 0.85, 0.85


def says_the_same(first: str, second: str) -> bool:
    if label_key(first) == label_key(second):
        return True
    ours, theirs = content_words(words(first)), content_words(words(second))
    if not ours or len(ours) != len(theirs):
        return False
    if ours[1:] and _keys(first) & _keys(second):
        return True
    # Spanish and English put a phrase's words in opposite orders.
    return ours != theirs[::-1] and _are_counterparts(ours, theirs[::-1])


def _keys(term: str) -> set[tuple[str, ...]]:
    return {key for language in LANGUAGES for key in possible_keys(words(term), language)}


def _are_counterparts(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    closeness = (embed(ours) * embed(theirs)).sum(axis=1)
    return all(map(_is_counterpart, ours, theirs, closeness))


def _is_counterpart(ours: str, theirs: str, closeness: float) -> bool:
    if any(singular(ours, language) == singular(theirs, language) for language in LANGUAGES):
        return True
    if not (ours + theirs).isalpha():
        return False
    is_cognate = JaroWinkler.similarity(ours, theirs) >= _COGNATE_SPELLING
    return closeness >= (_COGNATE_MEANING if is_cognate else _VERY_CLOSE)
