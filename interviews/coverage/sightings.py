"""Every skill that a passage touches, and whether the person claims it there."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from interviews.coverage.claims import about_others, disclaimed
from interviews.coverage.levels import stated_level
from interviews.coverage.licences import listed_classes
from interviews.coverage.passages import Passage
from interviews.coverage.rephrasing import rephrasings
from interviews.coverage.senses import names_the_skill
from interviews.coverage.showing import concepts_by_slug, shown_by_deed, shown_by_idiom
from interviews.coverage.vocabulary import meanings
from skillmemory.taxonomy.kinds import Kind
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
        self.mentions: dict[range, Mention] = {
            sentence.places(mention.start, mention.end): mention
            for mention in find_mentions(sentence.text, sentence.language, lexicon)
        }
        self.rephrasings = list(rephrasings(sentence))
        self._disclaimed = disclaimed(sentence, list(self.mentions))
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
        return [*self._named(), *self._shown(), *self._certified_languages()]

    def level_of(self, span: range, *, as_language: bool = False) -> str:
        return stated_level(self.sentence, span, [span, *self._skills], as_language=as_language)

    @cached_property
    def _skills(self) -> list[range]:
        """Leaves out "First Certificate" and the like, which say a level."""
        return [at for at, found in self.mentions.items() if found.concept.kind != Kind.LICENCE]

    def _named(self) -> Iterator[Sighting]:
        classes = dict(listed_classes(self.sentence, self._lexicon))
        for span, concept in classes.items():
            yield Sighting(concept, self.passage, self.claims(span))
        for span, mention in self.mentions.items():
            if any(span.start in listed for listed in classes):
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
        return any(places < set(span) for span in self.mentions)

    def _certified_languages(self) -> Iterator[Sighting]:
        """An exam that is set at one level gives that level of its language."""
        for span, mention in self.mentions.items():
            for grade in meanings("exams").get(tuple(mention.concept.slug.split("-")), ()):
                slug, level = grade.split()
                if language := concepts_by_slug(self._lexicon).get(slug):
                    yield Sighting(language, self.passage, self.claims(span), level)
