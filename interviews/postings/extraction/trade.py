"""The trade that a posting is in, and what is usual there."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import log

from interviews.postings.extraction.reading import Reading
from skillmemory.language.folding import tokens, words
from skillmemory.language.phrases import content_words
from skillmemory.taxonomy.caching import lexicon_index, per_lexicon
from skillmemory.taxonomy.deeds import Roots, deeds_in, root, vocabulary_of
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Occupation
from skillmemory.taxonomy.occupations import occupations_in, usual_in

_MOST_TITLED = 2
_AKIN = 0.15
_BRACKETED = re.compile(r"\([^()]{3,}\)")


@dataclass(frozen=True)
class Shown:
    """A deed of a skill, by the places of its pieces in the sentence and its number of words."""

    concept: Concept
    places: frozenset[int]
    size: int


class Trade:
    """Its occupations are those in the title, and the one that the skills named fit best."""

    def __init__(self, title: str, named: Iterable[Concept], lexicon: Lexicon) -> None:
        self.lexicon, self.named = lexicon, dict.fromkeys(named)
        self.fields = Counter(concept.field for concept in self.named)
        self._fits: dict[Occupation, float] = defaultdict(float)
        for concept in self.named:
            rarity = self.rarity(concept)
            for occupation, share in self._users(concept).items():
                self._fits[occupation] += share * rarity
        plain = occupations_in(lexicon, _BRACKETED.sub(" ", title))
        self.titled = (plain or occupations_in(lexicon, title))[:_MOST_TITLED]
        fitting = sorted(self._fits, key=self._fits.__getitem__)[-1:]
        self.occupations = tuple(dict.fromkeys((*self.titled, *fitting)))
        self.clarity = max(self._fits.values(), default=0)
        self._kinships: dict[Concept, float] = {}

    def share(self, concept: Concept, *, by_title: bool = False) -> float:
        """From 0 to 1, how usual the skill is in the trade."""
        shares, occupations = self._users(concept), self.titled if by_title else self.occupations
        return max((shares.get(each, 0) for each in occupations), default=0)

    def kinship(self, concept: Concept) -> float:
        """From 0 to 1, how well the other skills that are named fit a job that has this one."""
        if concept not in self._kinships:
            own, users = (concept in self.named) * self.rarity(concept), self._users(concept)
            fits = (self._fits.get(each, 0) - own * share for each, share in users.items())
            self._kinships[concept] = max(fits, default=0) / (self.clarity or 1)
        return self._kinships[concept]

    def is_alien(self, concept: Concept) -> bool:
        """True of a skill of some other trade than the title and the other skills point to."""
        is_placed = bool(self._users(concept)) and bool(self.titled or len(self.named) > 1)
        return is_placed and max(self.share(concept, by_title=True), self.kinship(concept)) < _AKIN

    def rarity(self, concept: Concept) -> float:
        """A skill that few occupations have tells more of the trade."""
        return log((len(self.lexicon.occupations) + 1) / (len(self._users(concept)) + 1))

    def uses(self, word: str, language: str) -> int:
        """The number of the trade's skills that have this word in a name or a deed."""
        jargons = (_jargon(self.lexicon, each, language) for each in self.occupations)
        return max((jargon[root(word, language)] for jargon in jargons), default=0)

    def shown_in(self, reading: Reading) -> Iterator[Shown]:
        found, starts = tokens(reading.text), [piece.start for piece in reading.pieces]
        roots = Roots([token.word for token in found], reading.grammar.language)
        for occupation in self.occupations:
            for concept, places in deeds_in(self.lexicon, occupation, roots):
                held = frozenset(bisect(starts, found[place].start) - 1 for place in places)
                yield Shown(concept, held, len(places))

    def _users(self, concept: Concept) -> Mapping[Occupation, float]:
        return usual_in(self.lexicon).get(concept.id, {})


def roots_of(text: str, language: str) -> frozenset[str]:
    return frozenset(root(word, language) for word in content_words(words(text)))


@per_lexicon(maxsize=4096)
def name_roots(lexicon: Lexicon, concept: Concept, language: str) -> frozenset[str]:
    return roots_of(" ".join(n.text for n in concept.names if n.language == language), language)


@per_lexicon(maxsize=256)
def _jargon(lexicon: Lexicon, occupation: Occupation, language: str) -> Counter[str]:
    skills = map(lexicon.concepts.__getitem__, occupation.shares)
    return Counter(each for skill in skills for each in vocabulary_of(lexicon, skill, language))


@lexicon_index
def names_with(lexicon: Lexicon) -> Counter[str]:
    """In how many skills' names each word stands."""
    texts = (" ".join(name.text for name in each.names) for each in lexicon.concepts.values())
    return Counter(word for text in texts for word in set(words(text)))
