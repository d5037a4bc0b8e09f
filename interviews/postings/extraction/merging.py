"""Make one requirement of a skill that a posting names several times."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from interviews.postings.extraction.findings import Condition, ConditionKind, Importance, Wanted
from skillmemory.language.folding import words
from skillmemory.language.inflection import stem
from skillmemory.language.levels import rank
from skillmemory.language.phrases import content_words


def merge_skills(found: Sequence[Wanted], language: str) -> list[Wanted]:
    repeats: dict[Hashable, list[Wanted]] = {}
    for wanted in found:
        repeats.setdefault(_identity(wanted, language), []).append(wanted)
    merged = sorted(map(_strongest, repeats.values()), key=lambda wanted: wanted.start)
    return _renumbered(_without_met_groups(merged, list(repeats.values())))


def merge_conditions(found: Sequence[Condition]) -> list[Condition]:
    kept: dict[Hashable, Condition] = {}
    for condition in sorted(found, key=lambda condition: _weight(condition.importance)):
        is_sector = condition.kind == ConditionKind.SECTOR
        detail = words(condition.text) if is_sector else condition.minimum
        kept.setdefault((condition.kind, detail), condition)
    return sorted(kept.values(), key=lambda condition: condition.start)


def _identity(wanted: Wanted, language: str) -> Hashable:
    spelt = content_words(words(wanted.text))
    return wanted.concept or frozenset(stem(word, language) for word in spelt)


def _weight(importance: str) -> int:
    return Importance.values.index(importance)


def _strongest(repeats: Sequence[Wanted]) -> Wanted:
    """A skill that is wanted on its own anywhere is no longer one option among several."""
    best = min(repeats, key=lambda wanted: (_weight(wanted.importance), wanted.group is not None))
    levels = [wanted.level for wanted in repeats if wanted.importance == best.importance]
    return replace(best, level=max(levels, key=rank))


def _without_met_groups(merged: list[Wanted], repeats: Sequence[Sequence[Wanted]]) -> list[Wanted]:
    return merged


def _renumbered(merged: Sequence[Wanted]) -> list[Wanted]:
    sizes = Counter(wanted.group for wanted in merged if wanted.group is not None)
    numbers = {group: n for n, group in enumerate((g for g in sizes if sizes[g] > 1), start=1)}
    return [
        wanted if wanted.group is None else replace(wanted, group=numbers.get(wanted.group))
        for wanted in merged
    ]
