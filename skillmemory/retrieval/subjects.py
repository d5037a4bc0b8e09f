"""The skills that a request is about, and how an answer bears on them."""

from dataclasses import dataclass
from enum import IntEnum

from skillmemory.language.folding import words
from skillmemory.models import Answer, Stance
from skillmemory.retrieval.entities import skills_in
from skillmemory.retrieval.requests import Request
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind, LinkType
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.models import MAX_NAME_LENGTH

_MOST_WORDS_IN_A_SKILL = 6
# Nothing else will do for one of these: Docker is not Kubernetes, nor French German.
_EXACT_KINDS = (*PRODUCT_KINDS, Kind.LANGUAGE, Kind.LICENCE)


class Bearing(IntEnum):
    """What an answer is to a skill. From INVOLVES up, the answer carries the skill."""

    NONE = 0
    SIBLING = 1
    RELATED = 2
    BROADER = 3
    INVOLVES = 4
    NAMES = 5
    IS = 6


@dataclass(frozen=True)
class Subject:
    """`is_whole` if the request is this skill and nothing more. An own skill has no concept."""

    skill_id: int
    concept: Concept | None
    wording: str
    is_whole: bool

    @property
    def is_exact(self) -> bool:
        return self.concept is not None and self.concept.kind in _EXACT_KINDS

    def bearing_of(self, answer: Answer, named: list[int], lexicon: Lexicon) -> Bearing:
        """`named` are the skills in the answer's story."""
        if answer.skill_id == self.skill_id:
            return Bearing.IS
        if self.concept and self.concept.id in named:
            return Bearing.NAMES
        own = lexicon.concepts.get(answer.skill_id)
        shown = filter(None, map(lexicon.concepts.get, (answer.skill_id, *named)))
        is_involved = any(self.concept in _above(concept, lexicon) for concept in shown)
        is_involved |= self.skill_id in lexicon.topic_of(answer.skill_id)
        if is_involved and answer.latest.stance != Stance.NO:
            return Bearing.INVOLVES
        return _kinship(self.concept, own, lexicon) if self.concept and own else Bearing.NONE


def subjects_of(request: Request, identifier: Identifier) -> list[Subject]:
    if whole := _whole_subject(request, identifier):
        return [whole]
    subjects = []
    for found in skills_in(request.rest, identifier.lexicon):
        written = request.rest[found.start : found.end]
        if not request.folded.isdisjoint(words(written)):
            skill_id = identifier.corrected(found.concept.id, written)
            subjects.append(Subject(skill_id, found.concept, written, is_whole=False))
    return subjects


def _whole_subject(request: Request, identifier: Identifier) -> Subject | None:
    if len(request.words) > _MOST_WORDS_IN_A_SKILL:
        return None
    for reading in request.readings:
        if len(reading) <= MAX_NAME_LENGTH and (found := identifier.find(reading)):
            concept = identifier.lexicon.concepts.get(found.skill_id)
            return Subject(found.skill_id, concept, reading, is_whole=True)
    return None


def _above(concept: Concept, lexicon: Lexicon) -> set[Concept]:
    return lexicon.implied_by(concept) | set(lexicon.linked(concept, LinkType.BROADER))


def _kinship(wanted: Concept, own: Concept, lexicon: Lexicon) -> Bearing:
    if own in _above(wanted, lexicon):
        return Bearing.BROADER
    if set(lexicon.linked(wanted, LinkType.BROADER)) & set(lexicon.linked(own, LinkType.BROADER)):
        return Bearing.SIBLING
    linked = lexicon.linked(wanted, LinkType.RELATED), lexicon.linked(own, LinkType.RELATED)
    return Bearing.RELATED if own in linked[0] or wanted in linked[1] else Bearing.NONE
