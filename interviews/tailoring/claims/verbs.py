"""No bigger part in the work than the person gave themselves."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from .deeds import Deed, Part, deeds_in, object_of, parts_in
from .objections import Kind, Objection
from .wording import Hit, Wording, kin_of


def stronger_verbs(original: Wording, rewritten: Wording, renamed: Set[int]) -> Iterator[Objection]:
    upgrades = _upgrades(original)
    done = [_at_its_most(deed, upgrades) for deed in deeds_in(original)]
    for deed in deeds_in(rewritten):
        if deed.verb.start in renamed:
            deed = replace(deed, part=min(deed.part, Part.DID))
        source = _outdone(deed, done)
        if source and deed.part <= Part.DID:
            yield Objection(Kind.HEDGE, original.quote(source.verb.start, source.verb.end))
        elif source:
            yield Objection(Kind.VERB, rewritten.quote(deed.verb.start, deed.verb.end))
    # Some open no deed: "built the app while leading the team".
    most = max([Part.DID, *(part for part, _ in upgrades)])
    for part, hit in parts_in(rewritten):
        if part > most and hit.start not in renamed:
            yield Objection(Kind.VERB, rewritten.quote(hit.start, hit.end))


def made_from_used(original: Wording, rewritten: Wording) -> Iterator[Objection]:
    used = kin_of(word for hit in original.find("used") for word in object_of(hit, original))
    made = kin_of(word for hit in original.find("made") for word in object_of(hit, original))
    for hit in rewritten.find("made"):
        things = object_of(hit, rewritten)
        if things and all(thing.kin & used and not thing.kin & made for thing in things):
            yield Objection(Kind.VERB, rewritten.quote(hit.start, hit.end))


def _upgrades(wording: Wording) -> list[tuple[Part, Hit]]:
    """What lets a plain deed be put more strongly: "handled" may become "managed"."""
    return [*parts_in(wording), *((Part.RAN, hit) for hit in wording.find("ran_loosely"))]


def _at_its_most(deed: Deed, upgrades: Sequence[tuple[Part, Hit]]) -> Deed:
    if deed.part < Part.DID:
        return deed
    places = {word.place for word in deed.words}
    inside = (part for part, hit in upgrades if hit.start in places)
    return replace(deed, part=max([deed.part, *inside]))


def _outdone(deed: Deed, done: Sequence[Deed]) -> Deed | None:
    """The original's strongest deed on the same matter, where this one is stronger still."""
    on_each_word = (
        [source for source in done if not word.kin.isdisjoint(source.kin)] for word in deed.matter
    )
    for sources in filter(None, [*on_each_word, done]):
        strongest = max(sources, key=lambda source: source.part)
        if strongest.part < deed.part:
            return strongest
    return None
