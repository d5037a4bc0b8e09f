"""Keep the memories that carry a request's entities, and weigh what speaks for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from statistics import fmean

from django.utils import timezone

from skillmemory.language.folding import fold, words
from skillmemory.language.vocabulary import read_yaml
from skillmemory.retrieval.associations import Association, Associations
from skillmemory.retrieval.likeness import Likeness, measure
from skillmemory.retrieval.memories import Memory
from skillmemory.retrieval.requests import Request
from skillmemory.retrieval.subjects import Bearing, Subject
from skillmemory.retrieval.wording import DATA
from skillmemory.taxonomy.lexicon import Lexicon

WEIGHTS = DATA / "weights.yaml"

_SHORT = 3
_SAME_NAME = 0.8
_OTHER_WORD = 0.6
_CHANCE_MATCH = 0.4
_MOST_WORDS_THAT_COUNT = 2
# The rivals that a memory is compared with, and what stands in for them in a small memory.
_RIVALS, _USUAL_RIVAL = 4, 0.35
_RECENCY_BOOST, _HALF_LIFE = 0.2, timedelta(days=180)


@dataclass(frozen=True)
class Candidate:
    """A sure candidate is recalled whatever its score: it is, or names, all that was asked for."""

    memory: Memory
    bearing: Bearing = Bearing.NONE
    subject: Subject | None = None
    is_sure: bool = False
    shared_words: Sequence[str] = ()
    evidence: Mapping[str, float] = field(default_factory=dict)

    @property
    def score(self) -> float:
        weights = calibration().weights
        return sum(weights.get(name, 0) * value for name, value in self.evidence.items())

    @property
    def is_recalled(self) -> bool:
        return self.is_sure or self.score >= calibration().floor

    @property
    def standing(self) -> tuple[bool, bool, float]:
        """Recency only orders: it lifts nothing over the floor."""
        age = max(timezone.now() - self.memory.answer.updated_at, timedelta())
        is_the_answer = self.is_sure and self.bearing == Bearing.IS
        return is_the_answer, self.is_sure, self.score + _RECENCY_BOOST * 0.5 ** (age / _HALF_LIFE)


@dataclass(frozen=True)
class Calibration:
    floor: float
    weights: Mapping[str, float]


@cache
def calibration() -> Calibration:
    data = read_yaml(WEIGHTS)
    return Calibration(float(data["floor"]), {k: float(v) for k, v in data["weights"].items()})


def candidates_for(
    request: Request, subjects: Sequence[Subject], memories: Sequence[Memory], lexicon: Lexicon
) -> list[Candidate]:
    """Best first, those below the floor included."""
    carriers = _at_companies(request, memories)
    bearings = {
        memory: [s.bearing_of(memory.answer, memory.skills_named, lexicon) for s in subjects]
        for memory in carriers
    }
    if request.words and carriers:
        found = _weighed(request, subjects, memories, bearings, lexicon)
    elif subjects:
        sure = (memory for memory in carriers if bearings[memory] == [Bearing.IS])
        found = [Candidate(memory, Bearing.IS, subjects[0], is_sure=True) for memory in sure]
    else:
        found = [Candidate(memory, is_sure=True) for memory in carriers if request.companies]
    return sorted(found, key=lambda candidate: candidate.standing, reverse=True)


def _at_companies(request: Request, memories: Sequence[Memory]) -> Sequence[Memory]:
    if not request.companies:
        return memories
    told = [m for m in memories if not request.companies.isdisjoint(m.told)]
    lived = [m for m in memories if any(map(m.happened_at, request.companies))]
    if told and request.has("telling"):
        return told
    return list(dict.fromkeys([*lived, *told]))


def _weighed(
    request: Request,
    subjects: Sequence[Subject],
    memories: Sequence[Memory],
    bearings: Mapping[Memory, Sequence[Bearing]],
    lexicon: Lexicon,
) -> list[Candidate]:
    favoured = [
        memory.answer.latest.pk
        for memory, found in bearings.items()
        if request.companies or any(found) or _names_its_company(request, memory)
    ]
    measured = measure(request, [memory.answer.latest.pk for memory in memories], favoured)
    associations = Associations(request, lexicon)
    associated = {m: associations.of(m.answer) for m in memories if m.answer.latest.pk in measured}
    return [
        _candidate(request, dict(zip(subjects, found, strict=True)), memory, measured, associated)
        for memory, found in bearings.items()
        if (likeness := measured.get(memory.answer.latest.pk))
        and _carries_names(request, subjects, memory, likeness)
        and not _lacks_what_is_named(request, subjects, found)
    ]


def _lacks_what_is_named(
    request: Request, subjects: Sequence[Subject], bearings: Sequence[Bearing]
) -> bool:
    """In a long request a product may be a detail. In a short one it is the point."""
    exact = [b for subject, b in zip(subjects, bearings, strict=True) if subject.is_exact]
    is_the_point = len(request.words) <= _SHORT or any(subject.is_whole for subject in subjects)
    return is_the_point and max(exact, default=Bearing.IS) < Bearing.INVOLVES


def _names_its_company(request: Request, memory: Memory) -> bool:
    return bool(request.names) and set(request.names) <= set(words(" ".join(memory.companies)))


def _carries_names(
    request: Request, subjects: Sequence[Subject], memory: Memory, likeness: Likeness
) -> bool:
    """A skill's name is judged as a skill, since it has other wordings."""
    carried = {*words(" ".join([*memory.companies, *(subject.wording for subject in subjects)]))}
    matches = zip(request.words, likeness.words, strict=True)
    carried.update(fold(word.text) for word, match in matches if match >= _SAME_NAME)
    return carried.issuperset(request.names)


def _candidate(
    request: Request,
    bearings: Mapping[Subject, Bearing],
    memory: Memory,
    measured: Mapping[int, Likeness],
    associated: Mapping[Memory, Association],
) -> Candidate:
    likeness = measured[memory.answer.latest.pk]
    rivals = [other for other in measured.values() if other is not likeness]
    subject = max(bearings, key=bearings.__getitem__, default=None)
    bearing = bearings[subject] if subject else Bearing.NONE
    if subject and subject.is_whole:
        is_sure = bearing >= Bearing.INVOLVES
    else:
        is_sure = not subject and likeness.has_every_word
        is_sure |= request.folded == set(request.names)
    matches = zip(request.words, likeness.words, strict=True)
    return Candidate(
        memory,
        bearing,
        subject,
        is_sure,
        shared_words=[word.text for word, match in matches if match == 1],
        evidence=_of_text(likeness, rivals)
        | _of_deeds(memory, associated)
        | _of_skills(bearings)
        | _of_request(request),
    )


def _of_text(likeness: Likeness, rivals: Sequence[Likeness]) -> dict[str, float]:
    matches = likeness.words
    beyond_chance = float((matches - _CHANCE_MATCH).clip(min=0).sum())
    return {
        "meaning": likeness.whole,
        "meaning_as_asked": likeness.as_asked,
        "meaning_lead": _lead(likeness.best_passage, [rival.best_passage for rival in rivals]),
        "words_lead": _lead(likeness.words_mean, [rival.words_mean for rival in rivals]),
        "words_matched": min(beyond_chance, _MOST_WORDS_THAT_COUNT),
        "full_text": likeness.has_every_word,
        # "Blood transfusions" is not "blood tests".
        "half_a_name": len(matches) == 2 and matches.max() == 1 and matches.min() < _OTHER_WORD,
        "behind_the_best": min([0, *(_overall(likeness) - _overall(rival) for rival in rivals)]),
    }


def _of_deeds(memory: Memory, associated: Mapping[Memory, Association]) -> dict[str, float]:
    own = associated[memory]
    rivals = [other.likeness for other in associated.values() if other is not own]
    return {
        "deeds_lead": _lead(own.likeness, rivals, usual=0),
        "deeds_behind": own.likeness - max(each.likeness for each in associated.values()),
        "echo_behind": own.echo - max(each.echo for each in associated.values()),
    }


def _overall(likeness: Likeness) -> float:
    return likeness.whole + likeness.words_mean


def _lead(own: float, others: Sequence[float], usual: float = _USUAL_RIVAL) -> float:
    """Some requests are a little like everything, so what counts is standing out."""
    return own - fmean([*sorted(others, reverse=True), *[usual] * _RIVALS][:_RIVALS])


def _of_skills(bearings: Mapping[Subject, Bearing]) -> dict[str, float]:
    evidence = {}
    for subject, bearing in bearings.items():
        if bearing >= Bearing.INVOLVES:
            evidence["involves_skill" if bearing == Bearing.INVOLVES else "carries_skill"] = 1.0
        elif subject.is_exact:
            evidence["lacks_product"] = 1.0
        elif subject.is_whole:
            evidence[f"other_skill_{bearing.name.lower()}"] = 1.0
    return evidence


def _of_request(request: Request) -> dict[str, float]:
    return {
        "prior": 1,
        "asks_for_event": request.has("events"),
        "asks_a_question": request.text.endswith("?"),
        "names_company": bool(request.companies),
    }
