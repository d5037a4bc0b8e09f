"""Make one requirement of a skill that a posting names several times."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from interviews.postings.conditions.circumstances import circumstance_of
from interviews.postings.conditions.subjects import subject_of
from interviews.postings.extraction.choosing import ASK
from interviews.postings.extraction.findings import (
    Condition,
    ConditionKind,
    Importance,
    Wanted,
)
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.levels import rank
from skillmemory.language.phrases import content_words
from skillmemory.taxonomy.kinds import Kind

_BESIDE_A_SKILL = (ConditionKind.YEARS, ConditionKind.SECTOR, ConditionKind.LICENCE)


def merge_skills(found: Sequence[Wanted], language: str) -> list[Wanted]:
    repeats: dict[Hashable, list[Wanted]] = {}
    for wanted in found:
        repeats.setdefault(_identity(wanted, language), []).append(wanted)
    merged = sorted(
        map(_strongest, repeats.values()), key=lambda wanted: (wanted.start, wanted.end)
    )
    return _renumbered(_with_spare_options(merged, repeats.values()))


def merge_conditions(found: Sequence[Condition]) -> list[Condition]:
    """One for each thing asked. Years of nothing in particular fall within longer ones."""
    kept: dict[Hashable, Condition] = {}
    for each in sorted(found, key=lambda c: (_weight(c.importance), -(c.minimum or 0))):
        kept.setdefault((each.kind, _about(each)), each)
    distinct = [each for each in kept.values() if not any(_adds_to(o, each) for o in kept.values())]
    return sorted(distinct, key=lambda condition: condition.start)


def apart_from(skills: Sequence[Wanted], conditions: Sequence[Condition]) -> list[Wanted]:
    """A degree's field and a vehicle are asked about once, as their condition."""

    def is_asked(wanted: Wanted, by: Condition) -> bool:
        is_a_field = by.kind == ConditionKind.DEGREE and wanted.kind == Kind.STUDY
        is_whole = by.kind not in (ConditionKind.DEGREE, *_BESIDE_A_SKILL)
        return (is_a_field or is_whole) and wanted.start < by.end and by.start < wanted.end

    return [
        replace(wanted, is_aside=True) if any(is_asked(wanted, c) for c in conditions) else wanted
        for wanted in skills
    ]


def _about(condition: Condition) -> Hashable:
    match condition.kind:
        case ConditionKind.DEGREE:
            return condition.minimum
        case ConditionKind.YEARS | ConditionKind.SECTOR:
            return tuple(singular(word, "en") for word in words(subject_of(condition.text)))
    found = circumstance_of(condition.kind, condition.text)
    return (found.topic, found.places) if found.topic or found.places else ()


def _adds_to(fuller: Condition, bare: Condition) -> bool:
    is_as_wanted = _weight(fuller.importance) <= _weight(bare.importance)
    is_as_much = (fuller.minimum or 0) >= (bare.minimum or 0)
    is_rival = fuller.kind == bare.kind and fuller is not bare
    return is_rival and is_as_wanted and is_as_much and not _about(bare)


def _identity(wanted: Wanted, language: str) -> Hashable:
    spelt = content_words(words(wanted.text))
    return wanted.concept or frozenset(stem(word, language) for word in spelt)


def _weight(importance: str) -> int:
    return Importance.values.index(importance)


def _strongest(repeats: Sequence[Wanted]) -> Wanted:
    """A skill that is wanted on its own anywhere is no longer one option among several."""
    plain = [each for each in repeats if each.score >= ASK] or [max(repeats, key=lambda w: w.score)]
    best = min(plain, key=lambda w: (_weight(w.importance), w.group is not None, not w.end))
    levels = [wanted.level for wanted in repeats if wanted.importance == best.importance]
    return replace(best, level=max(levels, key=rank), score=max(each.score for each in repeats))


def _with_spare_options(merged: Sequence[Wanted], repeats: Iterable[list[Wanted]]) -> list[Wanted]:
    """Once Python is required anyway, "Python or Java" no longer requires Java."""
    before = Counter(group for each in repeats for group in {wanted.group for wanted in each})
    after = Counter(wanted.group for wanted in merged)
    return [
        replace(wanted, importance=Importance.PREFERRED.value)
        if _is_demanded_option(wanted) and after[wanted.group] < before[wanted.group]
        else wanted
        for wanted in merged
    ]


def _is_demanded_option(wanted: Wanted) -> bool:
    is_option = wanted.group is not None and wanted.kind != Kind.STUDY
    return is_option and wanted.importance == Importance.REQUIRED


def _renumbered(merged: Sequence[Wanted]) -> list[Wanted]:
    sizes = Counter(wanted.group for wanted in merged if wanted.group is not None)
    numbers = {group: n for n, group in enumerate((g for g in sizes if sizes[g] > 1), start=1)}
    return [
        wanted if wanted.group is None else replace(wanted, group=numbers.get(wanted.group))
        for wanted in merged
    ]
