"""Cut the scored names into those to ask about, those to set aside and the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from interviews.postings.extraction.findings import Importance, Strength, Wanted
from interviews.postings.extraction.phrases import SELF_CONTAINED
from interviews.postings.extraction.scorer import Score
from interviews.postings.extraction.suggesting import Name
from interviews.postings.extraction.trade import roots_of
from skillmemory.taxonomy.kinds import Kind

ASK, SET_ASIDE = 0.72, 0.4
# A known skill can be found in a CV and in earlier answers, so its wording is preferred.
_FOR_A_KNOWN_SKILL = 0.5
_FOR_BEING_VITAL, _FOR_BEING_WHOLE = 0.15, 0.25
_FOR_MORE_WORDS = 0.1
# A question on a passing duty is the likeliest to be needless, and the least missed.
_FOR_BEING_ONLY_A_DUTY = 0.07


def best_apart(scores: Mapping[Name, Score]) -> dict[Name, float]:
    """Of one sentence's names, the best that do not overlap, in order and with their worth."""
    worths = {name: _worth(name, score) for name, score in scores.items()}

    def rank(name: Name) -> tuple[bool, float]:
        return worths[name] >= ASK, scores[name].whole + _FOR_A_KNOWN_SKILL * bool(name.concept)

    chosen: list[Name] = []
    taken: set[int] = set()
    for name in sorted((n for n in worths if worths[n] >= SET_ASIDE), key=rank, reverse=True):
        if taken.isdisjoint(name.places):
            chosen.append(name)
            taken.update(name.places)
    return {name: worths[name] for name in sorted(chosen, key=lambda name: name.places.start)}


def _worth(name: Name, score: Score) -> float:
    """What is demanded outright is asked, however odd. A trait is only shown, so it is kept too."""
    worth = score.wanted + _FOR_BEING_VITAL * (score.vital - score.wanted)
    if not name.concept:
        worth += _FOR_BEING_WHOLE * (score.whole - score.wanted)
    worth -= _FOR_BEING_ONLY_A_DUTY * (name.phrase.scope.importance == Importance.DUTY)
    is_sure = name.is_demanded or (name.concept and name.kind == Kind.TRAIT)
    return max(worth, ASK) if is_sure else worth


def cut(found: Sequence[Wanted], language: str) -> list[Wanted]:
    """The options of a choice are asked together or not at all, since any of them meets it."""
    asked: dict[Wanted, frozenset[str]] = {}
    for wanted in sorted((each for each in found if each.score >= ASK), key=_rank, reverse=True):
        roots = roots_of(wanted.text, language)
        if not any(_says_it_again(wanted, roots, others) for others in asked.values()):
            asked[wanted] = roots
    if found and not asked:
        asked[max(found, key=_rank)] = frozenset()
    groups = {wanted.group for wanted in asked} - {None}
    return [
        replace(
            wanted,
            is_aside=wanted not in asked and wanted.group not in groups,
            is_tentative=wanted.score < ASK,
            strength=Strength(min(int(wanted.score * len(Strength)), Strength.CUED)),
        )
        for wanted in found
    ]


def _rank(wanted: Wanted) -> tuple[bool, float]:
    return bool(wanted.concept), wanted.score + _FOR_MORE_WORDS * (" " in wanted.text)


def _says_it_again(wanted: Wanted, roots: frozenset[str], others: frozenset[str]) -> bool:
    """True of "research" after "market research", and of "weekly payroll" after "payroll"."""
    if wanted.concept:
        return wanted.kind not in SELF_CONTAINED and len(roots) == 1 and roots < others
    return roots <= others or 4 * len(roots & others) > len(roots) + len(others)
