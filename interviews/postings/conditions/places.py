"""Know a country, a state or a province by any of its names. A town is known by its spelling."""

from collections.abc import Iterator
from functools import cache

from babel import Locale

from interviews.postings.conditions.vocabulary import entries, meanings, terms
from skillmemory.language.folding import label_key, words
from skillmemory.language.sentences import Sentence, function_words
from skillmemory.language.word_lists import LANGUAGES, Phrase

_LONGEST_TOWN = 5
_NOT_TOWNS = ("vicinity", "hiring_words", "asking_residence", "not_towns")


def regions_in(sentence: Sentence) -> dict[range, str]:
    """By ISO 3166 code: "ES", "US-TX"."""
    found = {
        span: _regions()[sentence.phrase(span)]
        for span in sentence.find(_regions())
        if _is_a_name(sentence, span)
    }
    codes = {range(place, place + 1): _code_at(sentence, place) for place in range(len(sentence))}
    named = {place for span in found for place in span}
    return found | {span: code for span, code in codes.items() if code and span.start not in named}


def places_from(sentence: Sentence, start: int) -> Iterator[tuple[range, str]]:
    """The place named at this word, and those that would do instead."""
    regions = {span.start: (span, code) for span, code in regions_in(sentence).items()}
    while True:
        start = _past_fillers(sentence, start, set(regions))
        town = _town(sentence, start)
        span, code = regions.get(start, (range(0), ""))
        if len(town) > len(span):
            span, code = town, label_key(" ".join(sentence.phrase(town)))
        if not span:
            return
        yield span, code
        start = _past_vicinity(sentence, span.stop)
        if sentence.word(start) in terms("alternatives"):
            start += 1
        elif not (span.start in regions and start in regions and "," in sentence.gap(start)):
            return


def with_countries(codes: set[str]) -> set[str]:
    """Whoever lives in Texas lives in the United States."""
    return codes | {code.partition("-")[0] for code in codes}


def _past_fillers(sentence: Sentence, place: int, regions: set[int]) -> int:
    while place not in regions and not sentence.opens_clause(place):
        word = sentence.word(place)
        if not (word.isdigit() or word in terms("place_fillers") | terms("vicinity")):
            break
        place += 1
    return place


def _past_vicinity(sentence: Sentence, place: int) -> int:
    return place + (sentence.word(place) in terms("vicinity"))


def _town(sentence: Sentence, start: int) -> range:
    end = start
    for place in range(start, min(start + _LONGEST_TOWN, len(sentence))):
        word = sentence.word(place)
        if sentence.opens_item(place) if place > start else place and sentence.opens_clause(place):
            break
        if word in terms("town_links"):
            continue
        is_plain = word in function_words() or any(word in terms(name) for name in _NOT_TOWNS)
        if is_plain or not sentence.written(place)[0].isupper():
            break
        end = place + 1
    return range(start, end)


def _is_a_name(sentence: Sentence, span: range) -> bool:
    """ "Join us" names no country."""
    written = sentence.written(span.start)
    return (
        written.isupper() if sentence.phrase(span) in (("us",), ("usa",)) else written[0].isupper()
    )


def _code_at(sentence: Sentence, place: int) -> str:
    """Most codes are also a word or a title, and so count only after a town's comma."""
    code = _codes().get(sentence.written(place), "")
    is_plain = sentence.word(place) not in terms("doubtful_codes") and not sentence.text.isupper()
    return code if code and (is_plain or sentence.gap(place) == ", ") else ""


@cache
def _codes() -> dict[str, str]:
    return {code[3:]: code for listed in entries("regions") for code in listed if "-" in code}


@cache
def _regions() -> dict[Phrase, str]:
    countries = {
        words(name): code
        for language in LANGUAGES
        for code, name in Locale(language).territories.items()
        if code.isalpha()
    }
    return countries | {phrase: codes[0] for phrase, codes in meanings("regions").items()}
