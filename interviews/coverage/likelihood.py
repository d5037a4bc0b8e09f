"""Weigh the signs that a CV shows a requirement, with weights that `benchmarks.evidence` fits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import exp, log1p
from pathlib import Path

from interviews.coverage.passages import Passage
from interviews.coverage.signs import NO_SIGN, Sign, Signs, strongest, telling_words
from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.language.vocabulary import read_yaml
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.deeds import Roots, places_of, root, vocabulary_of
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind, LinkType, Share
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import find_mentions
from skillmemory.taxonomy.occupations import expected_beside, usual_in

WEIGHTS = Path(__file__).parent / "data" / "likelihood.yaml"

_KEPT = 4096
LANGUAGE_SLUGS = {"en": "english", "es": "spanish"}
_WHOLE, _QUOTABLE = 0.99, 0.6
_USUAL = (Share.MAIN, Share.ALWAYS)
_NAMED_KINDS = (*PRODUCT_KINDS, Kind.LICENCE, Kind.LANGUAGE)

Features = dict[str, float]


@dataclass(frozen=True)
class Guess:
    """`passage` is what would be quoted. `model` names the weights that apply."""

    model: str
    features: Features
    passage: Passage | None

    @cached_property
    def chance(self) -> float:
        weights = fitted()[self.model]
        return 1 / (1 + exp(-sum(weights.get(k, 0) * v for k, v in self.features.items())))

    @property
    def is_likely(self) -> bool:
        return self.passage is not None and self.chance >= fitted()["threshold"][self.model]


class Likelihood:
    """`named` holds the skills that the CV claims by name, each with its line."""

    def __init__(
        self, signs: Signs, named: Mapping[Concept, Passage], language: str, lexicon: Lexicon
    ) -> None:
        self._signs, self._named, self._language, self._lexicon = signs, named, language, lexicon
        self._deed = lru_cache(_KEPT)(signs.deed)
        self.of_skill = lru_cache(_KEPT)(self._of_skill)

    def _of_skill(self, concept: Concept) -> Guess:
        lexicon, signs = self._lexicon, self._signs
        deed, (share, job) = self._deed(concept), signs.share(concept)
        labels = [name.text for name in concept.names if name.language == self._language]
        overlaps = [signs.overlap(label, self._language) for label in labels] or [(NO_SIGN, 0)]
        line = strongest(sign for sign, _ in overlaps)
        topic = self._shown(lexicon.topic_of(concept.id) - {concept.id})
        narrower = self._shown(_below(lexicon).get(concept.id, ()))
        echo = signs.echo(concept, self._language)
        parts = usual_in(lexicon).get(concept.id, {}).values()
        features = {
            "bias": 1,
            f"kind {concept.kind}": 1,
            f"share {share}" if signs.jobs else "no job": 1,
            "deed": deed.strength,
            "deed though unusual": bool(deed.strength) and share not in _USUAL,
            "label anywhere": max(anywhere for _, anywhere in overlaps) ** 2,
            "label of a name": line.strength**2 * (concept.kind in _NAMED_KINDS),
            "topic": topic.strength,
            "narrower": narrower.strength,
            "echo": log1p(echo.strength),
            "vocabulary": log1p(len(vocabulary_of(lexicon, concept, self._language))),
            "own language": concept.slug == LANGUAGE_SLUGS[self._language],
            "beside these skills": self._expected.get(concept.id, 0),
            "usual where listed": (sum(parts) + 0.3) / (len(parts) + 1),
        }
        quotes = (
            self._named.get(concept),
            deed.passage,
            topic.passage,
            line.passage if line.strength > _WHOLE else None,
            narrower.passage,
            job if share in _USUAL else None,
            line.passage if line.strength > _QUOTABLE else None,
            job if share == Share.OFTEN else None,
            echo.passage,
        )
        return Guess("skill", features, next(filter(None, quotes), None))

    def of_wording(self, wording: str) -> Guess:
        """One that the taxonomy lacks is judged by its words, and by the skills nearest to them."""
        lexicon, language = self._lexicon, language_of(wording, self._language)
        weights = telling_words(wording, language, lexicon)
        roots = {root(word, language): weight for word, weight in weights.items()}
        line, anywhere = self._signs.overlap(wording, language)
        inside = {mention.concept for mention in find_mentions(wording, language, lexicon)}
        sentence = Roots(words(wording), language)
        fits, known = {}, dict.fromkeys(roots, 0.0)
        for concept in sorted(inside.union(self._near), key=lambda concept: concept.id):
            if shared := sorted(vocabulary_of(lexicon, concept, language).intersection(roots)):
                is_done = concept in inside or any(places_of(lexicon, concept, sentence))
                fits[concept] = sum(map(roots.__getitem__, shared)) * (1 + is_done) / 2
                known |= {each: max(known[each], self._chance(concept)) for each in shared}
        known |= {root(w, language): 1 for w in weights if self._signs.holders(w, language)}
        best = max(fits, key=lambda concept: fits[concept] * self._chance(concept), default=None)
        fit, votes = max(fits.values(), default=0), {c: fit**4 for c, fit in fits.items()}
        vote = sum(self._chance(c) * v for c, v in votes.items()) / (sum(votes.values()) or 1)
        features = {
            "bias": 1,
            "words": log1p(len(roots)),
            "a name": not wording[1:].islower() and not wording.isupper(),
            "anywhere": anywhere,
            "all anywhere": anywhere > _WHOLE,
            "known": sum(roots[each] * known[each] for each in roots),
            "best skill": fits[best] * self._chance(best) if best else 0,
            "fit": fit,
            "fit and vote": fit * vote,
        }
        quote = self.of_skill(best).passage if best and line.strength < _QUOTABLE else None
        return Guess("wording", features, quote or line.passage)

    @cached_property
    def _near(self) -> set[Concept]:
        usual = (self._lexicon.concepts[pk] for job in self._signs.jobs for pk in job.shares)
        return {*usual, *self._named}

    @cached_property
    def _expected(self) -> dict[int, float]:
        return expected_beside(self._lexicon, [concept.id for concept in self._named])

    def _chance(self, concept: Concept) -> float:
        return 1 if concept in self._named else self.of_skill(concept).chance

    def _shown(self, skill_ids: Iterable[int]) -> Sign:
        """The best line for any of these skills, by name or by deed."""
        concepts = map(self._lexicon.concepts.__getitem__, sorted(skill_ids))
        return strongest(
            Sign(1, self._named[each]) if each in self._named else self._deed(each)
            for each in concepts
        )


@cache
def fitted() -> dict[str, Features]:
    return {
        model: {name: float(weight) for name, weight in weights.items()}
        for model, weights in read_yaml(WEIGHTS).items()
    }


@lexicon_index
def _below(lexicon: Lexicon) -> dict[int, set[int]]:
    below: dict[int, set[int]] = {}
    for concept in lexicon.concepts.values():
        for link in (LinkType.BROADER, LinkType.IMPLIES):
            for parent in concept.links.get(link, ()):
                below.setdefault(parent, set()).add(concept.id)
    return below
