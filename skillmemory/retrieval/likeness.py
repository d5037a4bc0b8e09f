"""Measure how like a request each of a person's answers is: as a whole, and word by word."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from django.contrib.postgres.search import SearchQuery, SearchRank
from django.db.models import BooleanField, ExpressionWrapper, F, Min, Q
from pgvector.django import CosineDistance

from skillmemory.language import embedder
from skillmemory.retrieval.index import TEXT_SEARCH, words_of
from skillmemory.retrieval.models import Entry, Passage
from skillmemory.retrieval.requests import Request
from skillmemory.retrieval.wording import listed, meanings_of

_SHORTLIST = 30
_UNMEASURED = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Likeness:
    """Cosines, but for the last. `words` has the best match for each word of the request."""

    whole: float
    best_passage: float
    as_asked: float
    words: embedder.Vectors
    words_mean: float
    has_every_word: bool


def measure(
    request: Request, revisions: Collection[int], favoured: Collection[int]
) -> dict[int, Likeness]:
    """By revision, for the nearest in meaning, the best by full text, and all the `favoured`.

    An entry whose vectors another model made is judged by its words alone.
    """
    texts = [request.topic, request.text, *(word.text for word in request.words)]
    topic, asked, *word_vectors = embedder.embed(texts)
    cosines = _cosines(revisions, topic, asked)
    ranks, complete = _full_text(request, revisions)
    chosen = {*_top({pk: row[1] for pk, row in cosines.items()}), *_top(ranks), *complete}
    entries = Entry.objects.filter(pk__in={*chosen, *favoured} & set(revisions))
    offsets = np.stack(word_vectors) - _idle_meaning()
    # A word that lies far from the idle ones says more.
    weights = np.square(offsets).sum(axis=1)
    found = {}
    for entry in entries.only("embedder", "words", "word_vectors"):
        matches = _best_matches(request, embedder.normalised(offsets), entry)
        mean = float(np.average(matches, weights=weights))
        found[entry.pk] = Likeness(
            *cosines.get(entry.pk, _UNMEASURED), matches, mean, entry.pk in complete
        )
    return found


def _top(scores: Mapping[int, float]) -> Sequence[int]:
    return sorted(scores, key=scores.__getitem__, reverse=True)[:_SHORTLIST]


def _cosines(
    revisions: Collection[int], topic: embedder.Vectors, asked: embedder.Vectors
) -> dict[int, tuple[float, float, float]]:
    is_whole = Q(part=Passage.Part.WHOLE)
    rows = (
        Passage.objects.filter(entry__in=revisions, entry__embedder=embedder.NAME)
        .values_list("entry")
        .annotate(
            whole=Min(CosineDistance("vector", topic), filter=is_whole),
            best=Min(CosineDistance("vector", topic)),
            asked=Min(CosineDistance("vector", asked), filter=is_whole),
        )
    )
    return {pk: (1 - whole, 1 - best, 1 - as_asked) for pk, whole, best, as_asked in rows}


def _full_text(request: Request, revisions: Collection[int]) -> tuple[dict[int, float], set[int]]:
    """The rank of each entry that has any word of the request, and those that have them all."""
    config, spelt = TEXT_SEARCH[request.language], sorted(request.folded)
    some = SearchQuery(" or ".join(spelt), config=config, search_type="websearch")
    every = SearchQuery(" ".join(spelt), config=config)
    entries = Entry.objects.filter(pk__in=revisions, document=some)
    has_all = ExpressionWrapper(Q(document=every), BooleanField())
    rows = entries.values_list("pk", SearchRank(F("document"), some), has_all)
    return {pk: rank for pk, rank, _ in rows}, {pk for pk, _, is_complete in rows if is_complete}


def _best_matches(request: Request, vectors: embedder.Vectors, entry: Entry) -> embedder.Vectors:
    words, theirs = words_of(entry)
    comparable = theirs if entry.embedder == embedder.NAME else theirs[:0]
    cosines = vectors @ embedder.normalised(comparable - _idle_meaning()).T
    meanings = frozenset().union(*map(meanings_of, words))
    is_there = [not meanings.isdisjoint(meanings_of(word)) for word in request.words]
    return np.where(is_there, 1, cosines.max(axis=1, initial=0))


@cache
def _idle_meaning() -> embedder.Vectors:
    """What every lone word's vector shares. Without it, unrelated words stop looking alike."""
    mean: embedder.Vectors = embedder.embed(sorted(listed("function_words"))[::6]).mean(axis=0)
    return mean
