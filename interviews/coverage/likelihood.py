"""Weigh the signs that a CV shows a requirement, with weights that `benchmarks.evidence` fits."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import exp, log1p
from pathlib import Path

from interviews.coverage.passages import Passage
from interviews.coverage.signs import NO_SIGN, Sign, Signs, telling_words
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
_LANGUAGE_SLUGS = {"en": "english", "es": "spanish"}
_QUOTABLE = 0.6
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
        self._deeds = lru_cache(_KEPT)(signs.deeds)
        self.of_skill = lru_cache(_KEPT)(self._of_skill)

    def _of_skill(self, concept: Concept) -> Guess:
        lexicon, deeds = self._lexicon, self._deeds(concept)
        deed, (share, job) = deeds[0] if deeds else NO_SIGN, self._signs.share(concept)
        labels = [name.text for name in concept.names if name.language == self._language]
        overlaps = [self._signs.overlap(label, self._language) for label in labels] or [
            (NO_SIGN, 0)
        ]
        line = _best(sign for sign, _ in overlaps)
        mates = map(
            lexicon.concepts.__getitem__, sorted(lexicon.topic_of(concept.id) - {concept.id})
        )
        mate, below = self._shown(mates), _below(lexicon).get(concept, ())
        narrower = self._shown(below)
        is_usual, is_named_kind = share in (Share.MAIN, Share.ALWAYS), concept.kind in _NAMED_KINDS
        parents = lexicon.linked(concept, LinkType.BROADER)
        siblings = [each for parent in parents for each in _below(lexicon)[parent]]
        echo, echo_line, vocabulary = self._signs.echo(concept, self._language)
        chances = list(usual_in(lexicon).get(concept.id, {}).values())
        features = {
            "bias": 1,
            f"kind {concept.kind}": 1,
            f"share {share}" if self._signs.jobs else "no job": 1,
            "usual name": is_usual and is_named_kind,
            "usual soft": is_usual and concept.kind == Kind.INTERPERSONAL,
            "named": concept in self._named,
            "deed": bool(deeds),
            "deed strength": min(deed.strength, 2),
            "deed lines": log1p(len({sign.passage for sign in deeds})),
            "deed in the trade": bool(deeds) and share != "none",
            "deed and usual": bool(deeds) and is_usual,
            "label in a line": line.strength**2,
            "label anywhere": max(anywhere for _, anywhere in overlaps) ** 2,
            "labels on average": sum(anywhere for _, anywhere in overlaps) / len(overlaps),
            "name anywhere": overlaps[0][1],
            "label of a name": line.strength**2 * is_named_kind,
            "topic": mate.strength,
            "narrower": narrower.strength,
            "related": self._shown(lexicon.linked(concept, LinkType.RELATED)).strength,
            "broader": self._shown(lexicon.linked(concept, LinkType.BROADER)).strength,
            "breadth": log1p(len(below)),
            "siblings": sum(each in self._named for each in siblings) / (len(siblings) + 1),
            "echo": log1p(echo),
            "echo in a line": log1p(echo_line.strength),
            "vocabulary": log1p(vocabulary),
            "own language": concept.slug == _LANGUAGE_SLUGS[self._language],
            "like these skills": self._alike.get(concept.id, 0),
            "in any job": log1p(sum(chances)),
            "where listed": (sum(chances) + 0.3) / (len(chances) + 1),
        }
        whole = line.passage if line.strength > 0.99 else None
        by_job = job if share != Share.SOMETIMES else None
        part = line.passage if line.strength > _QUOTABLE else None
        quotes = (self._named.get(concept), deed.passage, mate.passage, whole, narrower.passage)
        return Guess(
            "skill", features, next(filter(None, (*quotes, by_job, part, echo_line.passage)), None)
        )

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
            if shared := vocabulary_of(lexicon, concept, language).intersection(roots):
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
            "in a line": line.strength**2,
            "anywhere": anywhere,
            "all anywhere": anywhere > 0.99,
            "known": sum(roots[each] * known[each] for each in roots),
            "least known": min(known.values(), default=0),
            "best skill": fits[best] * self._chance(best) if best else 0,
            "fit": fit,
            "vote": vote,
            "fit and vote": fit * vote,
        }
        quote = self.of_skill(best).passage if best and line.strength < _QUOTABLE else None
        return Guess("wording", features, quote or line.passage)

    @cached_property
    def _near(self) -> set[Concept]:
        usual = (self._lexicon.concepts[pk] for job in self._signs.jobs for pk in job.shares)
        return {*usual, *self._named}

    @cached_property
    def _alike(self) -> dict[int, float]:
        return expected_beside(self._lexicon, [concept.id for concept in self._named])

    def _chance(self, concept: Concept) -> float:
        return 1 if concept in self._named else self.of_skill(concept).chance

    def _shown(self, concepts: Iterable[Concept]) -> Sign:
        """The best line for any of these skills, by name or by deed."""
        return _best(
            Sign(1, self._named[each])
            if each in self._named
            else Sign(min(deed.strength, 2) / 2, deed.passage)
            for each in concepts
            for deed in self._deeds(each)[:1] or [NO_SIGN]
        )


@cache
def fitted() -> dict[str, Features]:
    return {
        model: {name: float(weight) for name, weight in weights.items()}
        for model, weights in read_yaml(WEIGHTS).items()
    }


def _best(signs: Iterable[Sign]) -> Sign:
    return max(signs, key=lambda sign: sign.strength, default=NO_SIGN)


@lexicon_index
def _below(lexicon: Lexicon) -> Mapping[Concept, Collection[Concept]]:
    below: dict[Concept, dict[Concept, None]] = {}
    for concept in lexicon.concepts.values():
        for link in (LinkType.BROADER, LinkType.IMPLIES):
            for parent in lexicon.linked(concept, link):
                below.setdefault(parent, {})[concept] = None
    return below
