"""Choose the findings that a recruiter would list, and set the others aside."""

from collections import Counter
from collections.abc import Collection, Container, Hashable, Sequence
from dataclasses import replace

from interviews.postings.extraction.findings import WEIGHTS, Importance, Strength, Wanted
from interviews.postings.extraction.senses import is_out_of_place, is_redundant, trade_of, trades_in
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.lexicon import Lexicon

# Weak findings fill a list up to the first length, and duties up to the second.
_FEWEST, _MOST = 8, 16
# The known tasks of the posting's own trade are what the job is, so they go on a little further.
_MOST_OF_THE_TRADE = 22
# However long the list, the work itself has its share, and soft skills only theirs.
_FEWEST_DUTIES, _MOST_SOFT = 4, 6
_NAMED_KINDS = (*PRODUCT_KINDS, Kind.LICENCE, Kind.LANGUAGE)
_LONG_POSTING = 700


def is_long(text: str) -> bool:
    """A short posting has no words to spare, so all that it names is asked."""
    return len(text) > _LONG_POSTING


def shortlist(found: Sequence[Wanted], lexicon: Lexicon) -> list[Wanted]:
    """The options of a choice are asked together or not at all, since any of them meets it."""
    trades = trades_in(found)
    weighed = [
        replace(wanted, strength=Strength.FAINT)
        if is_out_of_place(wanted, trades) or is_redundant(wanted, found, lexicon)
        else wanted
        for wanted in found
    ]
    asked: dict[Hashable, Wanted] = {}
    for wanted in sorted(weighed, key=lambda wanted: _rank(wanted, trades), reverse=True):
        if wanted.kind != Kind.TRAIT and _has_room(wanted, asked.values(), trades):
            asked.setdefault(_need(wanted), wanted)
    if not asked:
        return list(found)
    return [replace(wanted, is_aside=not _is_kept(wanted, asked)) for wanted in weighed]


def _need(wanted: Wanted) -> Hashable:
    return wanted.group or (wanted.start, wanted.end)


def _rank(wanted: Wanted, trades: Counter[str]) -> tuple[int, ...]:
    """Among equals, tools come first, and then what belongs to the posting's own trade."""
    is_sound = wanted.strength >= Strength.FAIR
    return (
        not wanted.is_aside,
        min(wanted.strength, Strength.FAIR),
        WEIGHTS[wanted.importance] if is_sound else 0,
        wanted.kind in _NAMED_KINDS,
        wanted.strength,
        trades[trade_of(wanted)],
        " " in wanted.text,
    )


def _has_room(wanted: Wanted, asked: Collection[Wanted], trades: Counter[str]) -> bool:
    if wanted.strength is Strength.FAINT:
        return not asked
    if wanted.strength is Strength.WEAK:
        is_a_bare_word = " " not in wanted.text and not trade_of(wanted)
        return len(asked) < (_FEWEST // 2 if is_a_bare_word else _FEWEST)
    if wanted.kind == Kind.INTERPERSONAL:
        return _has_room_for_a_soft_skill(wanted, asked)
    if wanted.importance != Importance.DUTY or wanted.kind in _NAMED_KINDS:
        return True
    duties = sum(other.importance == Importance.DUTY for other in asked)
    is_of_the_trade = trades[trade_of(wanted)] * 2 > trades.total()
    return (
        len(asked) < (_MOST_OF_THE_TRADE if is_of_the_trade else _MOST) or duties < _FEWEST_DUTIES
    )


def _has_room_for_a_soft_skill(wanted: Wanted, asked: Collection[Wanted]) -> bool:
    is_few = sum(other.kind == Kind.INTERPERSONAL for other in asked) < _MOST_SOFT
    if wanted.importance == Importance.DUTY:
        return is_few and len(asked) < _MOST
    return is_few or wanted.strength is Strength.CUED


def _is_kept(wanted: Wanted, asked: Container[Hashable]) -> bool:
    """Traits are never asked, so they take no room."""
    is_trait = wanted.kind == Kind.TRAIT and wanted.strength > Strength.FAINT
    return is_trait or _need(wanted) in asked
