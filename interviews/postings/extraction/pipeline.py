"""Read a posting sentence by sentence, and place each finding in its text."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from interviews.postings.extraction.alternatives import find_alternatives
from interviews.postings.extraction.conditions import Stated, find_conditions
from interviews.postings.extraction.findings import Condition, Strength, Wanted
from interviews.postings.extraction.foreign import ForeignRun
from interviews.postings.extraction.leftovers import leftovers
from interviews.postings.extraction.levels import levels_of, mark_levels
from interviews.postings.extraction.naming import Name, names_in
from interviews.postings.extraction.noise import is_noise, is_small_print
from interviews.postings.extraction.openings import Openings
from interviews.postings.extraction.phrases import read_phrases
from interviews.postings.extraction.pieces import read_pieces
from interviews.postings.extraction.planted import without_planted
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.scope import read_scopes
from interviews.postings.extraction.sections import Sentence, read_sentences
from interviews.postings.extraction.shortlist import is_long
from interviews.postings.extraction.strength import strength_of
from interviews.postings.extraction.vocabulary import grammar
from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.language.wrappers import readings
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Lexicon

_LONGEST_QUOTE = 240
_CLEAR_LEAD = 2


def read_posting(text: str, language: str, lexicon: Lexicon) -> Iterator[Wanted | Condition]:
    groups = count(1)
    for sentence, reading in _readings(text, language, lexicon):
        phrases = read_phrases(reading)
        names = [name for phrase in phrases for name in names_in(phrase, reading)]
        if is_long(text):
            names = [name for name in names if not is_noise(name, sentence.section, reading)]
        names.sort(key=lambda name: name.places.start)
        yield from _skills(names, reading, sentence, groups)
        if is_long(text):
            yield from _asides(names, reading, sentence)
        for stated in find_conditions(reading, phrases):
            yield _condition(stated, reading, sentence)


def _readings(text: str, language: str, lexicon: Lexicon) -> Iterator[tuple[Sentence, Reading]]:
    sentences = list(without_planted(read_sentences(text), text))
    openings, foreign = Openings(sentences), ForeignRun()
    for sentence in sentences:
        written = text[sentence.start : sentence.end]
        spelt = words(written)
        rules = grammar(language_of(written, language, lead=_CLEAR_LEAD))
        is_foreign = foreign.includes(spelt, sentence.section)
        if openings.is_silent(sentence, spelt, rules):
            continue
        if pieces := read_pieces(written, rules, lexicon):
            mark_levels(pieces, rules)
            opening = openings.scope(sentence, pieces, rules)
            scopes = read_scopes(pieces, sentence.section, opening, rules)
            is_notice = is_long(text) and is_small_print(spelt, sentence.section, rules)
            yield sentence, Reading(written, pieces, scopes, rules, lexicon, is_notice, is_foreign)


def _skills(
    names: list[Name], reading: Reading, sentence: Sentence, groups: Iterator[int]
) -> Iterator[Wanted]:
    group_of: dict[int, int] = {}
    for options in find_alternatives(names, reading):
        group_of |= dict.fromkeys(options, next(groups))
    for number, (name, level) in enumerate(zip(names, levels_of(names, reading), strict=True)):
        yield _wanted(name, reading, sentence, level, group_of.get(number))


def _asides(names: list[Name], reading: Reading, sentence: Sentence) -> Iterator[Wanted]:
    if not reading.is_small_print and sentence.section is not Section.OFFER:
        for name in leftovers(names, reading):
            yield replace(_wanted(name, reading, sentence), is_aside=True, strength=Strength.FAINT)


def _wanted(
    name: Name, reading: Reading, sentence: Sentence, level: str = "", group: int | None = None
) -> Wanted:
    start, end, own_level = _unwrapped(name, reading)
    return Wanted(
        text=reading.text[start:end],
        start=sentence.start + start,
        end=sentence.start + end,
        quote=_quote(reading.text, start, end),
        importance=str(name.phrase.scope.importance),
        kind=str(name.kind),
        concept=name.concept,
        level=str(level or own_level),
        group=group,
        is_tentative=name.is_tentative,
        strength=strength_of(name, reading),
    )


def _unwrapped(name: Name, reading: Reading) -> tuple[int, int, str]:
    """A label may carry its own wrapper, as "communication skills" does."""
    start, written = reading.pieces[name.places.start].start, reading.written(name.places)
    if name.concept and " " in written:
        for bare in reversed(readings(written)[1:]):
            found = reading.lexicon.find(bare.text)
            is_same = found and found.concept is name.concept
            if is_same and not _needs_its_verb(bare.text, written, name):
                start += written.index(bare.text)
                return start, start + len(bare.text), bare.level
    return start, start + len(written), ""


def _needs_its_verb(bare: str, written: str, name: Name) -> bool:
    """One everyday word says too little: "caja" for "manejo de caja"."""
    if not name.concept or name.kind not in (Kind.PRACTICE, Kind.EQUIPMENT) or " " in bare:
        return False
    is_everyday = any(n.is_everyday and words(n.text) == words(bare) for n in name.concept.names)
    return is_everyday and not written.startswith(bare)


def _condition(stated: Stated, reading: Reading, sentence: Sentence) -> Condition:
    start = reading.pieces[stated.places.start].start
    written = reading.written(stated.places)[:_LONGEST_QUOTE]
    return Condition(
        kind=stated.kind.value,
        text=written,
        start=sentence.start + start,
        end=sentence.start + start + len(written),
        quote=_quote(reading.text, start, start + len(written)),
        importance=stated.importance.value,
        minimum=stated.minimum,
        or_equivalent=stated.or_equivalent,
    )


def _quote(sentence: str, start: int, end: int) -> str:
    """The sentence, or as many whole words around the finding as fit."""
    if len(sentence) <= _LONGEST_QUOTE:
        return sentence
    spare = max(_LONGEST_QUOTE - (end - start), 0)
    left = max(min(start - spare // 2, len(sentence) - _LONGEST_QUOTE), 0)
    right = left + _LONGEST_QUOTE
    if left:
        left = sentence.find(" ", left, start) + 1 or start
    if right < len(sentence):
        right = max(sentence.rfind(" ", end, right + 1), end)
    return sentence[left:right]
