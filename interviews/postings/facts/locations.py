"""Read where a job is, in the posting's own words."""

import re

from interviews.postings.conditions.places import regions_in
from interviews.postings.facts.vocabulary import phrases, terms
from skillmemory.language.folding import words
from skillmemory.language.sentences import Sentence

_LONGEST = 60
_ASIDE = re.compile(r" ?[(\[].*| [-–] .*")
_NAME = r"[A-ZÁÉÍÓÚ][\w.'’-]*(?: [A-ZÁÉÍÓÚ][\w.'’-]*){0,2}"
_TOWN_AND_REGION = re.compile(rf" (?:in|en) ({_NAME}, [A-Z]\w+(?: [A-Z][a-z]+)?)")
_WORDS_BEFORE = 6


def location_in(value: str, *, is_a_field: bool = False) -> str:
    """A line of the text counts only if it is all names, as "Austin, TX" is."""
    if is_a_field:
        return "" if terms("not_places").issuperset(words(value)) else value
    sentence = Sentence(_ASIDE.sub("", value), "en")
    start = 0
    while sentence.word(start) in terms("not_places") | terms("place_links"):
        start += 1
    names = [p for p in range(start, len(sentence)) if sentence.word(p) not in terms("place_links")]
    is_all_names = all(
        not sentence.written(place)[0].islower() and sentence.word(place) not in terms("not_places")
        for place in names
    )
    place = sentence.text[sentence.tokens[start].start :].strip(" .,") if names else ""
    is_only_a_street = any(map(str.isdigit, place)) and "," not in place
    is_short = len(place) <= _LONGEST and ":" not in place
    return place if is_all_names and is_short and not is_only_a_street else ""


def location_in_prose(text: str) -> str:
    """ "This role is located in Austin, TX", but not where the employer has its head office."""
    for found in _TOWN_AND_REGION.finditer(text):
        before = words(text[max(found.start() - _LONGEST, 0) : found.start()])[-_WORDS_BEFORE:]
        if any(before[-size:] in phrases("located") for size in range(1, _WORDS_BEFORE)):
            sentence = Sentence(found[1], "en")
            if ends := [span.stop for span in regions_in(sentence) if span.start]:
                return found[1][: sentence.tokens[max(ends) - 1].end]
    return ""
