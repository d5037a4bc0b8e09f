"""The rule that puts one job above another."""

from collections.abc import Iterable
from enum import IntEnum, auto

from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Posting, Stage
from interviews.ranking.kinship import Kinship
from interviews.ranking.tallies import Tally

# As if every job asked for two more things, so that 2 of 2 does not beat 9 of 11.
_UNSTATED_WEIGHT = 2 * WEIGHTS[Importance.REQUIRED]
# Soft skills, languages and conditions say little about which job suits a person.
_GENERAL = 0.25
_LIKELY = 0.5
_BONUS = {Kinship.SAME_OCCUPATION: 0.4, Kinship.SAME_FIELD: 0.15}
_LEAST_IN_COMMON = 0.2


class Tier(IntEnum):
    """No fit is good enough to lift a job into the tier above."""

    CLEAR = auto()
    BLOCKED = auto()
    PARTIAL = auto()
    EMPTY = auto()
    UNREAD = auto()
    CLOSED = auto()


def tier_of(tally: Tally) -> Tier:
    if tally.stage == Stage.CLOSED:
        return Tier.CLOSED
    if tally.status != Posting.Status.ANALYSED:
        return Tier.UNREAD
    if not (tally.total or tally.conditions):
        return Tier.EMPTY
    if tally.is_partial:
        return Tier.PARTIAL
    return Tier.BLOCKED if tally.blockers else Tier.CLEAR


def by_fit(tallies: Iterable[Tally]) -> list[Tally]:
    return sorted(tallies, key=_place)


def best_matches(tallies: Iterable[Tally]) -> list[int]:
    """The postings worth an interview, best first. Samples cannot share one with real jobs."""
    worthy = [tally for tally in by_fit(tallies) if tier_of(tally) <= Tier.PARTIAL]
    return [tally.posting_id for tally in worthy if tally.is_sample == worthy[0].is_sample]


def _place(tally: Tally) -> tuple[float, ...]:
    tier = tier_of(tally)
    return (
        tally.is_sample,
        max(tier, Tier.PARTIAL),
        _is_another_trade(tally),
        tier,
        tally.blockers,
        -_share(tally) - _BONUS.get(tally.kinship, 0),
        tally.declined_weight,
        -tally.posting_id,
    )


def _is_another_trade(tally: Tally) -> bool:
    """Outside the person's fields, and with hardly any of its own skills met."""
    met = tally.met_weight - tally.general_met_weight
    wanted = tally.total_weight - tally.general_weight
    return tally.kinship == Kinship.NONE and met <= _LEAST_IN_COMMON * (wanted + _UNSTATED_WEIGHT)


def _share(tally: Tally) -> float:
    required = WEIGHTS[Importance.REQUIRED]
    met: float = tally.met_weight - tally.general_met_weight
    met += _LIKELY * tally.likely_weight
    met += _GENERAL * (tally.general_met_weight + required * tally.conditions_met)
    wanted: float = tally.total_weight - tally.general_weight
    wanted += _GENERAL * (tally.general_weight + required * tally.conditions)
    # A "not yet" counts twice: an open gap may still turn out to be met.
    return met / (wanted + tally.declined_weight + _UNSTATED_WEIGHT)
