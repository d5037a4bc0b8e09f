"""Find what a sentence says of residence, permits, shifts, travel, vehicles and licences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from interviews.postings.conditions.places import places_from, regions_in
from interviews.postings.conditions.vocabulary import meanings, phrases, terms
from skillmemory.language.denials import denied
from skillmemory.language.folding import words
from skillmemory.language.sentences import Sentence
from skillmemory.language.word_lists import Phrase

_NEARBY = 5
_SHORT_ITEM = 8
_UNSPONSORED = "unsponsored"
_PERCENT = re.compile(r"(\d{1,3})(?: ?(?:-|–|to|a) ?\d{1,3})? ?%")


@dataclass(frozen=True)
class Circumstance:
    """`topic` tells nights from weekends. Any of `places` will do. `span` counts words."""

    kind: str
    topic: str
    span: range
    places: tuple[str, ...] = ()
    percent: int | None = None


def unbroken(text: str) -> str:
    """Of the same length. Neither "U.S." nor a form's line break ends what is being said."""
    return text.replace("U.S.", "U S ").replace("\n", " ")


def may_hold_one(text: str) -> bool:
    """Rules out most sentences cheaply."""
    return not terms("triggers").isdisjoint(words(text))


def circumstances_in(sentence: Sentence, *, is_listed: bool) -> Iterator[Circumstance]:
    """`is_listed` says that the sentence stands among requirements."""
    cues = list(sentence.find(_cues()))
    waived = denied(sentence, cues) if cues else set()
    for cue in cues:
        name, is_sure = _cues()[sentence.phrase(cue)]
        kind, _, topic = name.partition(" ")
        is_denied = topic != _UNSPONSORED and not waived.isdisjoint(cue)
        if not name or is_denied or _is_waived(sentence, cue):
            continue
        is_asked = is_sure or _is_asked(sentence, cue, kind, is_listed)
        if is_asked and (found := _completed(sentence, Circumstance(kind, topic, cue))):
            yield found


def circumstance_of(kind: str, text: str) -> Circumstance:
    """What the words of a stored condition say."""
    sentence = Sentence(unbroken(text), "en")
    for cue in sentence.find(_cues()):
        named, _, topic = _cues()[sentence.phrase(cue)][0].partition(" ")
        if named == kind and (found := _completed(sentence, Circumstance(kind, topic, cue))):
            return found
    return Circumstance(kind, "", range(0))


@cache
def _cues() -> dict[Phrase, tuple[str, bool]]:
    """Each with its kind and topic, and whether it asks by itself."""
    doubtful = {phrase: (names[0], False) for phrase, names in meanings("doubtful_cues").items()}
    sure = {phrase: (names[0], True) for phrase, names in meanings("sure_cues").items()}
    return doubtful | sure | dict.fromkeys(phrases("not_cues"), ("", False))


def _is_asked(sentence: Sentence, cue: range, kind: str, is_listed: bool) -> bool:
    if is_listed and sentence.opens_phrase(cue.start):
        stands_alone = sentence.opens_phrase(cue.stop) and len(sentence) <= _SHORT_ITEM
        if stands_alone or kind == "residence":
            return True
    if kind == "travel":
        return _percent_near(sentence, cue) is not None
    reach = 3 * _NEARBY if kind == "shifts" else 3
    near = sentence.words[max(cue.start - reach, 0) : cue.start]
    near += sentence.words[cue.stop : cue.stop + reach] if kind in ("shifts", "licence") else ()
    return not terms(f"asking_{kind}").isdisjoint(near)


def _is_waived(sentence: Sentence, cue: range) -> bool:
    after = sentence.words[cue.stop : cue.stop + 3]
    before = sentence.words[max(cue.start - 3, 0) : cue.start]
    is_waived_after = any(after[:size] in phrases("waivers_after") for size in (1, 2, 3))
    return is_waived_after or not terms("waivers_before").isdisjoint(before)


def _completed(sentence: Sentence, found: Circumstance) -> Circumstance | None:
    """With its places, and with the words around it that make it read well."""
    kind, topic, cue = found.kind, found.topic, found.span
    if kind == "licence":
        return _licence(sentence, cue)
    start, stop, places = _lead_in(sentence, cue.start), cue.stop, []
    if kind == "travel" and (near := _percent_near(sentence, cue)):
        return Circumstance(kind, topic, _joined(range(start, stop), near[0]), percent=near[1])
    if kind == "permit":
        regions = regions_in(sentence).items()
        places = [(span, code) for span, code in regions if span.start - cue.start >= -2]
        places = [(span, code) for span, code in places if span.start < cue.stop + _NEARBY][:1]
        others = [at for at in sentence.find(phrases("other_permits")) if at.start >= cue.stop]
        if topic == _UNSPONSORED or (topic and others):
            topic, stop = "", others[0].stop if others and topic != _UNSPONSORED else stop
    elif kind == "residence":
        places = list(places_from(sentence, stop))
        stop = max([stop, *(span.stop for span, _ in places)])
        rest = range(stop - 1, min(stop + 3, len(sentence)))
        near_by = [place for place in rest if sentence.word(place) in terms("vicinity")]
        if not (places or near_by or topic) or sentence.word(stop) in terms("hiring_words"):
            return None
        stop = max([stop, *(p + 1 for p in near_by if not sentence.opens_phrase(p))])
        end = next(place for place in sentence.phrase_starts if place >= stop)
        stop = end if not places and end - stop <= _NEARBY else stop
    span = _joined(range(start, stop), *(span for span, _ in places))
    return Circumstance(kind, topic, span, tuple(code for _, code in places))


def _licence(sentence: Sentence, cue: range) -> Circumstance | None:
    """ "Texas RN license", and "licensed to practise law in the State of New York"."""
    regions = regions_in(sentence)
    start = cue.start
    while cue.start - start < _NEARBY and _is_in_a_name(sentence, start - 1):
        start -= 1
    before = {at: code for at, code in regions.items() if at.stop > start and at.start < cue.start}
    after = [
        (span, code)
        for place in range(cue.stop, min(cue.stop + _NEARBY, len(sentence)))
        if sentence.word(place) in terms("licence_links")
        and terms("conjunctions").isdisjoint(sentence.words[cue.stop : place])
        and not any(map(sentence.opens_clause, range(cue.stop, place + 1)))
        for span, code in places_from(sentence, place + 1)
        if span in regions
    ]
    places = before or dict(after)
    span = _joined(range(start, cue.stop), *places)
    return Circumstance("licence", "", span, tuple(places.values())) if places else None


def _is_in_a_name(sentence: Sentence, place: int) -> bool:
    if place < 0 or (sentence.opens_phrase(place + 1) and "(" not in sentence.gap(place + 1)):
        return place >= 0 and sentence.gap(place + 1) == ") "
    word = sentence.word(place)
    return word == "s" or (
        sentence.is_content(place) and word not in terms("licence_fillers_before")
    )


def _lead_in(sentence: Sentence, start: int) -> int:
    """From "disponibilidad" in "disponibilidad para trabajar fines de semana"."""
    place = start
    while not sentence.opens_phrase(place) and sentence.word(place - 1) in terms("lead_ins"):
        place -= 1
        start = place if sentence.is_content(place) else start
    return start


def _percent_near(sentence: Sentence, cue: range) -> tuple[range, int] | None:
    for match in _PERCENT.finditer(sentence.text):
        span = sentence.places(*match.span())
        if span and span.start >= cue.stop and "," in sentence.gap(span.start):
            continue
        if span and cue.start - 3 <= span.stop and span.start <= cue.stop + _NEARBY + 2:
            return span, min(int(match[1]), 100)
    return None


def _joined(*spans: range) -> range:
    return range(min(span.start for span in spans), max(span.stop for span in spans))
