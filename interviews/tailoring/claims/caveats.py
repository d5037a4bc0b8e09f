"""No negation or hedge lost, and no frequency, time or boast added."""

from collections.abc import Hashable, Iterator, Set

from .objections import Kind, Objection
from .wording import Hit, Word, Wording, content_of, kin_of

_ADDED = {"frequencies": Kind.NUMBER, "times": Kind.DATE, "boasts": Kind.VERB}


def changed_negations(original: Wording, rewritten: Wording) -> Iterator[Objection]:
    before, after = original.find("negations"), rewritten.find("negations")
    turned = _affirmed(rewritten) - _affirmed(original) - kin_of(_denied(rewritten))
    for hit in before:
        if not after or kin_of(_scope(hit, original)) & turned:
            yield Objection(Kind.NEGATION, original.quote(hit.start, hit.end))
    if after and not before:
        yield Objection(Kind.VERB, rewritten.quote(after[0].start, after[0].end))


def lost_hedges(original: Wording, rewritten: Wording) -> Iterator[Objection]:
    kept = {hit.group for hit in rewritten.find("hedges")}
    for hit in original.find("hedges"):
        if hit.group not in kept:
            yield Objection(Kind.HEDGE, original.quote(hit.start, hit.end))


def added_claims(original: Wording, rewritten: Wording, renamed: Set[int]) -> Iterator[Objection]:
    for name, kind in _ADDED.items():
        had = {hit.group for hit in original.find(name)}
        for hit in rewritten.find(name):
            if hit.group not in had and hit.start not in renamed:
                yield Objection(kind, rewritten.quote(hit.start, hit.end))


def _scope(negation: Hit, wording: Wording) -> list[Word]:
    return content_of(word for word in wording.clause(negation.start) if word.place >= negation.end)


def _denied(wording: Wording) -> set[Word]:
    return {word for hit in wording.find("negations") for word in _scope(hit, wording)}


def _affirmed(wording: Wording) -> frozenset[Hashable]:
    """The kin of the words that no negation governs."""
    named = {place for hit in wording.find("negations") for place in hit.places}
    return kin_of(
        word for word in set(wording.content) - _denied(wording) if word.place not in named
    )
