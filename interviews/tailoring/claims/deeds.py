"""Divide a text into deeds, each with the part that the person played in it."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import pairwise, takewhile

from .titles import is_occupation
from .vocabulary import setting
from .wording import PAUSES, Hit, Word, Wording, content_of, kin_of

_OBJECT_REACH = 5


class Part(IntEnum):
    """The groups of `parts` in the vocabulary are named after these."""

    WATCHED = 0
    HELPED = 1
    SHARED = 2
    DID = 3
    RAN = 4
    LED = 5


@dataclass(frozen=True)
class Deed:
    """One verb with what it governs. `verb` is the phrase that sets the part."""

    part: Part
    words: Sequence[Word]
    verb: Hit

    @cached_property
    def matter(self) -> list[Word]:
        return content_of(word for word in self.words if word.place not in self.verb.places)

    @cached_property
    def kin(self) -> frozenset[Hashable]:
        return kin_of(content_of(self.words))


def deeds_in(wording: Wording) -> list[Deed]:
    starts = [word.place for word in wording.words if _starts_a_deed(word, wording)]
    parts, deeds = parts_in(wording), list[Deed]()
    sharer: Hit | None = None
    for start, end in pairwise([*starts, len(wording.words)]):
        words = wording.words[start:end]
        sharer = _sharer(words, wording, sharer)
        if not content_of(words):
            continue
        deed = _deed(words, wording, parts)
        is_subject = sharer and sharer.group == "we"
        if sharer and (deed.part == Part.DID or (is_subject and deed.part > Part.DID)):
            deed = Deed(Part.SHARED, words, sharer)
        deeds.append(deed)
    return _with_shared_objects(deeds)


def parts_in(wording: Wording) -> list[tuple[Part, Hit]]:
    found = []
    for hit in wording.find("parts"):
        part, things = Part[hit.group.upper()], object_of(hit, wording)
        if part == Part.HELPED and any(thing.is_listed("served") for thing in things[:2]):
            continue
        if part > Part.DID and _is_anothers(hit, wording):
            continue
        is_over_people = hit.group == "ran" and wording.starting("managed", hit.start)
        if is_over_people and any(t.is_listed("anybody") or is_occupation(t) for t in things):
            part = Part.LED
        found.append((part, hit))
    return found


def object_of(verb: Hit, wording: Wording) -> list[Word]:
    """The first run of nouns after a verb, without its number."""
    reach = wording.words[verb.end : verb.end + _OBJECT_REACH]
    following = list(takewhile(lambda word: word.written not in PAUSES, reach))
    nouns = [word for word in content_of(following) if not word.is_listed("numbers")]
    nouns = [word for word in nouns if word.language != "en" or not _is_past(word)]
    return [word for at, word in enumerate(nouns) if word.place == nouns[0].place + at]


def _deed(words: Sequence[Word], wording: Wording, parts: Sequence[tuple[Part, Hit]]) -> Deed:
    """The first verb sets the part: "helped to lead" is help, and "built to support" is not."""
    if subject := _other_subject(words):
        return Deed(Part.WATCHED, words, subject)
    content = content_of(words)
    head = next((word for word in content if not word.is_listed("light_verbs")), content[0])
    last = head if _is_past(head) else words[-1]
    for part, hit in parts:
        if words[0].place <= hit.start <= last.place:
            return Deed(part, words, hit)
    return Deed(Part.DID, words, Hit("did", head.place, head.place + 1))


def _other_subject(words: Sequence[Word]) -> Hit | None:
    """The opening of "my colleague built it"."""
    match words:
        case [owner, who, verb, *_] if owner.is_listed("possessives") and _is_past(verb):
            if who.is_listed("other_subjects") or is_occupation(who):
                return Hit("watched", owner.place, verb.place)
    return None


def _with_shared_objects(deeds: Sequence[Deed]) -> list[Deed]:
    """In "led and delivered the move", the move was also led."""
    return [
        replace(deed, words=[*deed.words, *following.words])
        if following and deed.part > Part.DID and _lacks_an_object(deed)
        else deed
        for deed, following in pairwise([*deeds, None])
        if deed
    ]


def _lacks_an_object(deed: Deed) -> bool:
    return len(content_of(deed.words)) == 1 and deed.words[-1].is_listed("conjunctions")


def _is_anothers(hit: Hit, wording: Wording) -> bool:
    """True of "my manager led", but not of "as manager led"."""
    before = [word for word in wording.clause(hit.start) if word.place < hit.start]
    if not before or before[0].is_listed("before_own_title"):
        return False
    is_subject = is_occupation(before[-1]) and _is_past(wording.words[hit.start])
    return is_subject or before[-1].is_listed("other_subjects")


def _sharer(words: Sequence[Word], wording: Wording, before: Hit | None) -> Hit | None:
    """The "we" or "with the team" of a deed. A "we" holds until another subject comes."""
    places = {word.place for word in words}
    plural = re.compile(setting("plural_verb", wording.language))
    opening = content_of(words)[:1]
    if opening and plural.search(opening[0].folded) and opening[0].lemma.endswith("r"):
        return Hit("we", opening[0].place, opening[0].place + 1)
    if (start := words[0].place) > 1 and wording.words[start - 1].is_listed("relatives"):
        is_of_a_group = wording.words[start - 2].is_listed("anybody")
        return Hit("we", start - 2, start) if is_of_a_group else None
    for hit in wording.find("sharing"):
        is_subject = not opening or hit.start <= opening[0].place
        if hit.start in places and (hit.group != "we" or is_subject):
            return hit
    is_new_subject = wording.opens_sentence(words[0].place) or any(w.is_listed("i") for w in words)
    keeps_subject = wording.language == "en" and before and before.group == "we"
    return before if keeps_subject and not is_new_subject else None


def _starts_a_deed(word: Word, wording: Wording) -> bool:
    if wording.opens_sentence(word.place) or word.is_listed("subjects"):
        return True
    previous = wording.words[word.place - 1]
    if previous.is_listed("adverbs") and word.place > 1:
        previous = wording.words[word.place - 2]
    follows_a_break = previous.written in PAUSES or previous.is_listed("conjunctions")
    if follows_a_break and word.is_listed("before_a_place"):
        return any(map(_is_past, wording.clause(word.place)))
    is_strong_gerund = previous.written in PAUSES and wording.starting("parts", word.place)
    return follows_a_break and (_is_past(word) or bool(is_strong_gerund))


def _is_past(word: Word) -> bool:
    is_regular = re.search(setting("past_verb", word.language), word.written.lower())
    is_inflected = word.lemma != word.folded and (word.language == "en" or word.lemma.endswith("r"))
    return bool(is_regular and is_inflected) or word.is_listed("irregular_pasts")
