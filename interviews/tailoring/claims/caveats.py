"""No negation or hedge lost, and no frequency, time or boast added."""

from collections.abc import Iterator, Set

from .objections import Kind, Objection
from .wording import Wording, content_of

_ADDED = {"frequencies": Kind.NUMBER, "times": Kind.DATE, "boasts": Kind.VERB}


def changed_negations(original: Wording, rewritten: Wording) -> Iterator[Objection]:
    before, after = original.find("negations"), rewritten.find("negations")
    denied = [word for hit in after for word in rewritten.clause(hit.start)]
    affirmed = [word for word in rewritten.content if word not in denied]
    for hit in before:
        scope = [word for word in content_of(original.clause(hit.start)) if word.place >= hit.end]
        elsewhere = [word for word in original.content if word not in scope]
        is_turned = any(
            word.is_akin(affirmed) and not word.is_akin(denied) and not word.is_akin(elsewhere)
            for word in scope
        )
        if not after or is_turned:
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
