"""Compare texts by the skills that their words bring to mind, through labels and deeds.

"Bedsore" and "úlcera" share no letters, and little in a general vector, but wound care has both.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.models import Answer
from skillmemory.retrieval.index import story_of
from skillmemory.retrieval.requests import Request
from skillmemory.retrieval.wording import listed
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.deeds import root, roots_in
from skillmemory.taxonomy.lexicon import Lexicon

# One number for each skill that has deeds.
Profile = NDArray[np.float64]


@dataclass(frozen=True)
class Association:
    """`echo` is how much of the request is in the labels and deeds of the answer's own skill."""

    likeness: float
    echo: float


class Associations:
    def __init__(self, request: Request, lexicon: Lexicon) -> None:
        self._lexicon, self._places = lexicon, _places(lexicon)
        asked = " ".join(word.text for word in request.words)
        self._asked, self._total = self._weights(asked, request.language)
        self._profile = _unit(self._asked**2)

    def of(self, answer: Answer) -> Association:
        story, concept = story_of(answer), self._lexicon.concepts.get(answer.skill_id)
        if concept:
            name = np.sum([self._read(concept.name(each), each) for each in LANGUAGES], axis=0)
        else:
            name = self._read(answer.wording, language_of(answer.wording))
        told = _unit(self._read(story, language_of(story)) + _unit(name))
        place = self._places.get(answer.skill_id)
        echo = 0 if place is None else self._asked[place] / (self._total or 1)
        return Association(float(self._profile @ told), float(echo))

    def _read(self, text: str, language: str) -> Profile:
        """Squared, so that two words of one skill outweigh one word each of two."""
        return _unit(self._weights(text, language)[0] ** 2)

    def _weights(self, text: str, language: str) -> tuple[Profile, float]:
        """How much of the text each skill has, and how much there is. Rare words weigh more."""
        index, idle = _skills_by_root(self._lexicon, language), listed("function_words", language)
        weights, total = np.zeros(len(self._places)), 0.0
        for each in {root(word, language) for word in words(text) if word not in idle}:
            places = index.get(each, [])
            weight = (1 - log(len(places) or 1) / log(len(weights) + 2)) ** 2
            weights[places] += weight
            total += weight
        return weights, total


def _unit(profile: Profile) -> Profile:
    return profile / (float(np.linalg.norm(profile)) or 1)


@lexicon_index
def _places(lexicon: Lexicon) -> dict[int, int]:
    with_deeds = (pk for pk, concept in lexicon.concepts.items() if any(concept.deeds.values()))
    return {pk: place for place, pk in enumerate(with_deeds)}


def _index_roots(lexicon: Lexicon, language: str) -> dict[str, list[int]]:
    index = defaultdict(list)
    for pk, place in _places(lexicon).items():
        for each in roots_in(lexicon.concepts[pk], language):
            index[each].append(place)
    return dict(index)


_skills_by_root = lexicon_index(_index_roots, [(language,) for language in LANGUAGES])
