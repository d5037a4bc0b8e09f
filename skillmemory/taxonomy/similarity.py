"""Decide whether two skills that no link joins are still close enough to suggest.

Vectors miss rare words and acronyms, so the words that two names share lower the bar.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from skillmemory.language.acronyms import as_acronym, initials
from skillmemory.language.terms import parse
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.taxonomy.counterparts import units
from skillmemory.taxonomy.lexicon import Concept

# Curators link the skills that belong together, so two of theirs must be closer to be suggested.
_SIMILAR_WHEN_CURATED = 0.78
_SIMILAR = 0.62
_SIMILAR_WITH_SAME_ACTIVITY = 0.5
_SIMILAR_WITH_SAME_SUBJECT = 0.3
_SHORTEST_ACRONYM = 3


@dataclass(frozen=True)
class Wording:
    """What the words of a skill's names may mean, and the acronyms that they are or spell."""

    is_curated: bool
    activities: frozenset[Hashable]
    subjects: frozenset[Hashable]
    acronyms: frozenset[str]
    initials: frozenset[str]


def wording_of(skill: Concept | str) -> Wording:
    if isinstance(skill, str):
        names = labels = [skill]
    else:
        names = [skill.name(language) for language in LANGUAGES]
        labels = [name.text for name in skill.names]
    activities: set[Hashable] = set()
    subjects: set[Hashable] = set()
    for unit in (unit for name in names for term in parse(name)[:1] for unit in units(term, None)):
        (activities if unit.is_activity else subjects).update(unit.meanings, unit.lookalikes)
    return Wording(
        is_curated=not isinstance(skill, str),
        activities=frozenset(activities),
        subjects=frozenset(subjects),
        acronyms=frozenset(a for a in map(as_acronym, labels) if len(a) >= _SHORTEST_ACRONYM),
        initials=frozenset(acronym for label in labels for acronym in initials(label)),
    )


def is_similar(ours: Wording, theirs: Wording, closeness: float) -> bool:
    acronyms = (ours.acronyms & theirs.initials) | (theirs.acronyms & ours.initials)
    if ours.is_curated and theirs.is_curated:
        is_spelt_out = any(len(acronym) > _SHORTEST_ACRONYM for acronym in acronyms)
        return is_spelt_out or closeness >= _SIMILAR_WHEN_CURATED
    if acronyms:
        return True
    if not ours.subjects.isdisjoint(theirs.subjects):
        return closeness >= _SIMILAR_WITH_SAME_SUBJECT
    if not ours.activities.isdisjoint(theirs.activities):
        return closeness >= _SIMILAR_WITH_SAME_ACTIVITY
    return closeness >= _SIMILAR
