"""Judge a label by the rest of its posting: on a building site, "testing" is not of software."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from interviews.postings.extraction.findings import WEIGHTS, Importance, Strength, Wanted
from skillmemory.language.folding import words
from skillmemory.language.vocabulary import read_yaml
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind, LinkType
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_OPEN_TO_DOUBT = (Kind.PRACTICE, Kind.KNOWLEDGE)
_LEAST_COMPANY = 2
_LONGEST_INITIALS = 3


def trade_of(wanted: Wanted) -> str:
    return _families().get(wanted.concept.field, "") if wanted.concept else ""


def trades_in(found: Sequence[Wanted]) -> Counter[str]:
    return Counter(filter(None, map(trade_of, found)))


def is_out_of_place(wanted: Wanted, trades: Counter[str]) -> bool:
    """True of an ambiguous label from a trade that the posting hardly touches."""
    is_demanded = wanted.strength is Strength.CUED and wanted.importance != Importance.DUTY
    if not wanted.concept or not trade_of(wanted) or is_demanded:
        return False
    company = trades[trade_of(wanted)] - 1
    if wanted.kind in (*PRODUCT_KINDS, Kind.EQUIPMENT) and _is_everyday(
        wanted.text, wanted.concept
    ):
        return company < _LEAST_COMPANY
    if wanted.kind in PRODUCT_KINDS:
        is_initials = len(wanted.text) <= _LONGEST_INITIALS
        return is_initials and not company and wanted.text not in wanted.concept.name("en")
    if wanted.kind not in _OPEN_TO_DOUBT:
        return False
    if wanted.strength is Strength.WEAK:
        return company < _LEAST_COMPANY
    is_one_word = len(words(wanted.text)) == 1 and not wanted.text.isupper()
    return is_one_word and not company


def _is_everyday(text: str, concept: Concept) -> bool:
    return any(name.is_everyday and words(name.text) == words(text) for name in concept.names)


def is_redundant(wanted: Wanted, found: Sequence[Wanted], lexicon: Lexicon) -> bool:
    """True of one word that the posting also uses in the name of something more exact."""
    spelt, concept = words(wanted.text), wanted.concept
    if not concept or len(spelt) != 1:
        return False
    for other in found:
        is_longer = len(other.text) > len(wanted.text)
        if is_longer and other.concept and spelt[0] in words(other.text):
            is_broader = concept in _above(other.concept, lexicon)
            if _is_narrowed(wanted, other, is_broader):
                return True
            if not is_broader and _is_only_the_vendor(spelt[0], concept, other.concept):
                return True
    return False


def _is_narrowed(wanted: Wanted, other: Wanted, is_broader: bool) -> bool:
    """True of "research" beside "market research", unless it is asked for in its own right."""
    is_as_wanted = WEIGHTS[other.importance] >= WEIGHTS[wanted.importance] and other.group is None
    if wanted.kind not in _OPEN_TO_DOUBT or not is_as_wanted or other.strength < Strength.FAIR:
        return False
    return wanted.strength < Strength.CUED or (is_broader and wanted.quote == other.quote)


def _is_only_the_vendor(word: str, concept: Concept, other: Concept) -> bool:
    """Beside "Oracle E-Business Suite", a lone "Oracle" is not Oracle Database."""
    first, *rest = words(concept.name("en"))
    is_cut_short = concept.kind in PRODUCT_KINDS and first == word and bool(rest)
    return is_cut_short and other.field != concept.field


def _above(concept: Concept, lexicon: Lexicon) -> set[Concept]:
    return {*lexicon.linked(concept, LinkType.BROADER), *lexicon.implied_by(concept)}


@cache
def _families() -> dict[str, str]:
    families = read_yaml(Path(__file__).parent / "data" / "trades.yaml")
    return {field: family for family, fields in families.items() for field in fields}
