"""The rule that puts one job above another."""

from collections.abc import Iterable
from enum import IntEnum, auto

from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Posting, Stage
from interviews.ranking.tallies import Tally

# As if every job asked for two more things, so that 2 of 2 does not beat 9 of 11.
_UNSTATED_WEIGHT = 2 * WEIGHTS[Importance.REQUIRED]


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
    if not tally.total:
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


def _place(tally: Tally) -> tuple[bool, Tier, float, int, int]:
    # A "not yet" counts twice: an open gap may still turn out to be met.
    share = tally.met_weight / (tally.total_weight + tally.declined_weight + _UNSTATED_WEIGHT)
    return tally.is_sample, tier_of(tally), -share, tally.declined_weight, -tally.posting_id
