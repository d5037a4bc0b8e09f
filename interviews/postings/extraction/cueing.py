"""Whether a cue asks for a phrase outright: "experience in A, B and C", "A and B required"."""

from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role

_WITHIN_A_LIST = CONTENT | {
    *(Role.COMMA, Role.AND, Role.OR, Role.SLASH, Role.COLON, Role.OPEN, Role.CLOSE),
    *(Role.FILLER, Role.LINK, Role.EXAMPLE, Role.INCLUDING, Role.ANY_OF),
}
_LEADS = (Role.LEAD, Role.LEVEL, Role.YEARS)
_DEMANDS = (Role.REQUIRED, Role.PREFERRED)


def is_cued(phrase: Phrase, reading: Reading) -> bool:
    return phrase.is_listed and (_is_opened(phrase, reading) or _is_closed(phrase, reading))


def _is_opened(phrase: Phrase, reading: Reading) -> bool:
    for place in reversed(range(phrase.places.start)):
        role = reading.role(place)
        is_the_cues_own = role is Role.PREPOSITION and reading.role(place - 1) in _LEADS
        if role not in _WITHIN_A_LIST and not is_the_cues_own:
            return _is_firm(place, reading) and _opens_a_list(place, reading)
    return False


def _opens_a_list(place: int, reading: Reading) -> bool:
    cue, after = reading.pieces[place], reading.pieces[place + 1]
    if cue.role in _DEMANDS:
        return reading.grammar.is_head_first or place == 0
    if cue.role is Role.YEARS:
        return after.role is Role.PREPOSITION or after.word == "of"
    is_linked = after.role in (Role.PREPOSITION, Role.LINK, Role.COLON) or cue.size > 1
    return cue.role in _LEADS and (is_linked or bool(after.concept) or after.word.endswith("ing"))


def _is_closed(phrase: Phrase, reading: Reading) -> bool:
    places = range(phrase.places.stop, len(reading.pieces))
    place = next((each for each in places if reading.role(each) not in _WITHIN_A_LIST), None)
    if place is None or not _is_firm(place, reading):
        return False
    if reading.role(place) is Role.LEAD:
        return place == phrase.places.stop
    return reading.role(place) in _DEMANDS and reading.role(place + 1) not in CONTENT


def _is_firm(place: int, reading: Reading) -> bool:
    return reading.pieces[place].word not in reading.grammar.signals.loose_leads
