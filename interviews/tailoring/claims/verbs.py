"""No bigger part in the work than the person gave themselves."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise, takewhile

from .objections import Kind, Objection
from .titles import is_occupation
from .vocabulary import setting
from .wording import PAUSES, Hit, Word, Wording, content_of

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
    """One verb with what it governs. `verb` is the phrase that sets the part, if one does."""

    part: Part
    words: Sequence[Word]
    verb: Hit

    @property
    def subject_matter(self) -> list[Word]:
        is_plain = self.part in (Part.SHARED, Part.DID)
        return content_of(w for w in self.words if is_plain or w.place not in self.verb.places)


def stronger_verbs(original: Wording, rewritten: Wording, renamed: Set[int]) -> Iterator[Objection]:
    done = [_at_its_most(deed, original) for deed in _deeds(original)]
    for deed in _deeds(rewritten):
        if deed.verb.start in renamed and deed.part > Part.DID:
            deed = replace(deed, part=Part.DID)
        if source := _outdone(deed, done):
            if deed.part <= Part.DID and source.part < Part.DID and source.verb.group:
                yield Objection(Kind.HEDGE, original.quote(source.verb.start, source.verb.end))
            else:
                yield Objection(Kind.VERB, rewritten.quote(deed.verb.start, deed.verb.end))
    yield from _unbacked_leads(original, rewritten, renamed)
    yield from _made_from_used(original, rewritten)


def _outdone(deed: Deed, done: Sequence[Deed]) -> Deed | None:
    """The original's strongest deed on the same matter, where this one is stronger still."""
    on_each_word = [
        [source for source in done if word.is_akin(source.subject_matter)]
        for word in deed.subject_matter
    ]
    for sources in filter(None, [*on_each_word, done]):
        strongest = max(sources, key=lambda source: source.part)
        if strongest.part < deed.part:
            return strongest
    return None


def _unbacked_leads(
    original: Wording, rewritten: Wording, renamed: Set[int]
) -> Iterator[Objection]:
    """Those that no deed opens with: "built the app while leading the team"."""
    had = [part for part, _ in _parts(original)]
    most = max(Part.RAN if original.find("ran_loosely") else Part.DID, *had, Part.DID)
    for part, hit in _parts(rewritten):
        if part > most and hit.start not in renamed:
            yield Objection(Kind.VERB, rewritten.quote(hit.start, hit.end))


def _made_from_used(original: Wording, rewritten: Wording) -> Iterator[Objection]:
    used = [word for hit in original.find("used") for word in _object(original, hit)]
    made = [word for hit in original.find("made") for word in _object(original, hit)]
    for hit in rewritten.find("made"):
        things = _object(rewritten, hit)
        is_only_used = [thing.is_akin(used) and not thing.is_akin(made) for thing in things]
        if things and all(is_only_used):
            yield Objection(Kind.VERB, rewritten.quote(hit.start, hit.end))


def _deeds(wording: Wording) -> list[Deed]:
    starts = [word.place for word in wording.words if _starts_a_deed(word, wording)]
    parts, deeds = _parts(wording), list[Deed]()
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


def _deed(words: Sequence[Word], wording: Wording, parts: Sequence[tuple[Part, Hit]]) -> Deed:
    """The first verb sets the part: "helped to lead" is help."""
    plain = (w for w in content_of(words) if _is_past(w) and not w.is_listed("light_verbs"))
    first = next(plain, None)
    is_opening = first and all(
        w.is_listed("light_verbs") for w in content_of(words) if w.place < first.place
    )
    last = first.place if first and is_opening else words[-1].place
    subject, *rest = content_of(words)
    is_somebody = subject.is_listed("other_subjects") or is_occupation(subject)
    if first and is_somebody and first in rest[:1] and words[0].is_listed("possessives"):
        return Deed(Part.WATCHED, words, Hit("watched", words[0].place, first.place))
    for part, hit in parts:
        if words[0].place <= hit.start <= last:
            return Deed(part, words, hit)
    head = first or subject
    return Deed(Part.DID, words, Hit("", head.place, head.place + 1))


def _with_shared_objects(deeds: Sequence[Deed]) -> list[Deed]:
    """In "led and delivered the move", the move was also led."""
    return [
        replace(deed, words=[*deed.words, *following.words])
        if following and deed.part > Part.DID and not deed.subject_matter
        else deed
        for deed, following in pairwise([*deeds, None])
        if deed
    ]


def _at_its_most(deed: Deed, wording: Wording) -> Deed:
    """ "Handled" may be put as "managed", and a later "leading" speaks for its own words."""
    places = {word.place for word in deed.words}
    if deed.part < Part.DID:
        return deed
    loose = [Part.RAN for hit in wording.find("ran_loosely") if hit.start in places]
    later = [part for part, hit in _parts(wording) if hit.start in places]
    return replace(deed, part=max([deed.part, *loose, *later]))


def _parts(wording: Wording) -> list[tuple[Part, Hit]]:
    found = []
    for hit in wording.find("parts"):
        part, things = Part[hit.group.upper()], _object(wording, hit)
        if part == Part.HELPED and any(thing.is_listed("served") for thing in things[:2]):
            continue
        if part > Part.DID and _is_anothers(hit, wording):
            continue
        is_over_people = hit.group == "ran" and wording.starting("managed", hit.start)
        if is_over_people and any(t.is_listed("anybody") or is_occupation(t) for t in things):
            part = Part.LED
        found.append((part, hit))
    return found


def _is_anothers(hit: Hit, wording: Wording) -> bool:
    """True of "my manager led", but not of "as manager led"."""
    before = wording.clause(hit.start)
    before = [word for word in before if word.place < hit.start]
    if not before or before[0].is_listed("before_own_title"):
        return False
    is_subject = is_occupation(before[-1]) and _is_past(wording.words[hit.start])
    return is_subject or before[-1].is_listed("other_subjects")


def _object(wording: Wording, verb: Hit) -> list[Word]:
    """The first run of nouns after a verb, without its number."""
    reach = wording.words[verb.end : verb.end + _OBJECT_REACH]
    following = list(takewhile(lambda word: word.written not in PAUSES, reach))
    nouns = [word for word in content_of(following) if not word.is_listed("numbers")]
    nouns = [word for word in nouns if word.language != "en" or not _is_past(word)]
    return [word for at, word in enumerate(nouns) if word.place == nouns[0].place + at]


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
    if wording.opens_sentence(word.place) or word.is_listed("i") or word.folded == "we":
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
