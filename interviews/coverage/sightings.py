"""Every skill that a passage touches, and whether the person claims it there."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from interviews.coverage.claims import about_others
from interviews.coverage.levels import stated_level
from interviews.coverage.licences import listed_classes
from interviews.coverage.passages import Passage
from interviews.coverage.qualifications import fields_studied, languages_certified
from interviews.coverage.rephrasing import rephrasings
from interviews.coverage.senses import names_the_skill
from interviews.coverage.showing import shown_by_deed, shown_by_idiom
from interviews.coverage.vocabulary import meanings, terms
from skillmemory.language.denials import disclaimed
from skillmemory.language.sentences import Sentence
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import Mention, find_mentions

_UNCLAIMED_SECTIONS = ("interests", "plans", "references", "heading")


@dataclass(frozen=True, slots=True)
class Sighting:
    concept: Concept
    passage: Passage
    is_claimed: bool
    level: str = ""


class Statement:
    """A passage, with what it says about the person."""

    def __init__(self, passage: Passage, lexicon: Lexicon) -> None:
        self.passage = passage
        self.sentence = sentence = passage.sentence
        self._lexicon = lexicon
        self.mentions = dict(_mentions(sentence, lexicon))
        self.rephrasings = list(rephrasings(sentence))
        self._disclaimed = disclaimed(sentence, self._labels())
        self._others = about_others(sentence)

    def claims(self, places: Collection[int]) -> bool:
        if self.passage.section in _UNCLAIMED_SECTIONS:
            return False
        return self._disclaimed.isdisjoint(places) and not self._others.issuperset(places)

    @property
    def has_disclaimer(self) -> bool:
        return bool(self._disclaimed) or self.passage.section in _UNCLAIMED_SECTIONS

    @cached_property
    def sightings(self) -> list[Sighting]:
        if self.passage.section == "heading":
            return []
        return [*self._named(), *self._shown(), *self._qualified()]

    def level_of(self, span: range, *, as_language: bool = False) -> str:
        return stated_level(self.sentence, span, [span, *self._skills], as_language=as_language)

    @cached_property
    def _skills(self) -> list[range]:
        """Without certificates, which may stand between a language and its level."""
        return [at for at, found in self.mentions.items() if found.concept.kind != Kind.LICENCE]

    def _labels(self) -> list[range]:
        """ "Keen to learn" is a trait by itself, and a wish when something follows."""
        return [
            span
            for span, mention in self.mentions.items()
            if mention.concept.kind != Kind.TRAIT
            or self.sentence.following(span) in ("", *terms("conjunctions"))
        ]

    def _named(self) -> Iterator[Sighting]:
        classes = dict(listed_classes(self.sentence, self._lexicon))
        for span, concept in classes.items():
            yield Sighting(concept, self.passage, self.claims(span))
        titles = list(self.sentence.find(meanings("titles")))
        for span, mention in self.mentions.items():
            # An "auxiliar de enfermería" has a skill of her own, and it is not nursing.
            is_in_a_title = mention.name.is_everyday and any(set(span) < set(t) for t in titles)
            if is_in_a_title or any(span.start in listed for listed in classes):
                continue
            if names_the_skill(self.sentence, span, self.mentions, self.passage.section):
                level = self.level_of(span, as_language=mention.concept.kind == Kind.LANGUAGE)
                yield Sighting(mention.concept, self.passage, self.claims(span), level)

    def _shown(self) -> Iterator[Sighting]:
        for phrase in self.rephrasings:
            places = {phrase.head, *phrase.rest}
            if not self._is_within_a_name(places):
                is_claimed = self.claims(places) and phrase.head not in self._others
                for concept in shown_by_deed(self.sentence, phrase, self._lexicon):
                    yield Sighting(concept, self.passage, is_claimed)
        for span, concept in shown_by_idiom(self.sentence, self._lexicon):
            if not self._is_within_a_name(set(span)):
                yield Sighting(concept, self.passage, self.claims(span))

    def _is_within_a_name(self, places: set[int]) -> bool:
        """A longer name has the last word on what its parts mean."""
        is_content = self.sentence.is_content
        own = set(filter(is_content, places))
        return any(own < set(filter(is_content, span)) for span in self.mentions)

    def _qualified(self) -> Iterator[Sighting]:
        for span, mention in self.mentions.items():
            for field in fields_studied(self.sentence, span, self._lexicon):
                yield Sighting(field, self.passage, self.claims(span))
            for language, level in languages_certified(mention.concept, self._lexicon):
                yield Sighting(language, self.passage, self.claims(span), level)


def _mentions(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[range, Mention]]:
    for mention in find_mentions(sentence.text, sentence.language, lexicon):
        span = sentence.places(mention.start, mention.end)
        if mention.concept.kind in PRODUCT_KINDS or not _cuts_its_object_short(sentence, span):
            yield span, mention


def _cuts_its_object_short(sentence: Sentence, span: range) -> bool:
    """Whoever "led team meetings" did not lead a team."""
    if sentence.language != "en" or not span[1:] or not sentence.is_verb(span.start):
        return False
    goes_on = bool(sentence.following(span)) and sentence.is_content(span.stop)
    return goes_on and not sentence.is_verb(span.stop) and not sentence.word(span[-1]).endswith("s")
