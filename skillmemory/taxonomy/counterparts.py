"""Decide whether a word or fixed phrase of one term can stand for one of another."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from skillmemory.language.acronyms import initials
from skillmemory.language.glossary import glossary
from skillmemory.language.inflection import is_real_word
from skillmemory.language.likeness import SHORTEST_COGNATE, cognates, equivalents, roots
from skillmemory.language.terms import Term, Word, parse
from skillmemory.language.word_forms import base_form, is_false_friend
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_LONGEST_UNIT = 5
_SHORTEST_TYPO = 7
# Short words look alike by chance ("rope", "ropa"), so the glossary decides for those it lists.
_SHORTEST_LISTED_COGNATE = 6


@dataclass(frozen=True, slots=True)
class Unit:
    """A run of a term's words. `lookalikes` count as meanings only in the other language."""

    text: str
    places: range
    language: str
    is_head: bool
    link: str
    meanings: frozenset[Hashable]
    lookalikes: frozenset[Hashable]

    @property
    def senses(self) -> frozenset[int]:
        return glossary().senses(self.text.split(), self.language)

    @property
    def is_activity(self) -> bool:
        return len(self.places) == 1 and glossary().names_activity(self.text, self.language)


def units(term: Term, lexicon: Lexicon | None) -> tuple[Unit, ...]:
    size = len(term.words)
    return tuple(
        _unit(term, range(start, stop), lexicon)
        for start in range(size)
        for stop in range(start + 1, min(start + _LONGEST_UNIT, size) + 1)
    )


def are_counterparts(ours: Unit, theirs: Unit) -> bool:
    if not ours.meanings.isdisjoint(theirs.meanings):
        return True
    if ours.language != theirs.language:
        return not ours.lookalikes.isdisjoint(theirs.lookalikes)
    return len(ours.places) == len(theirs.places) == 1 and _is_slip(ours.text, theirs.text)


def skills_within(text: str, lexicon: Lexicon) -> set[Concept]:
    """Those that some run of the term's words names, or that its initials do."""
    found = (unit for term in parse(text)[:1] for unit in units(term, lexicon))
    named = {meaning for unit in found for meaning in unit.meanings if isinstance(meaning, Concept)}
    return named | {concept for concept, _ in filter(None, map(lexicon.by_label, initials(text)))}


def _unit(term: Term, places: range, lexicon: Lexicon | None) -> Unit:
    run, language = term.words[places.start : places.stop], term.language
    first, is_word = run[0], len(run) == 1
    meanings = _word_meanings(first, language) if is_word else _phrase_meanings(run, language)
    if first.joiner:
        meanings |= glossary().senses([first.joiner, *(word.folded for word in run)], language)
    return Unit(
        text=" ".join(word.folded for word in run),
        places=places,
        language=language,
        is_head=not term.heads.isdisjoint(places),
        link=first.link,
        meanings=meanings.union(_skills(run, language, lexicon)),
        lookalikes=_lookalikes(first, language) if is_word else frozenset(),
    )


@lru_cache(maxsize=10_000)
def _word_meanings(word: Word, language: str) -> frozenset[Hashable]:
    """Its forms and its senses. An acronym has neither: HRMS is not the plural of HRM."""
    meanings: set[Hashable] = {(language, "as written", word.folded)}
    if not word.is_acronym:
        meanings |= equivalents(word.folded, language)
        if root := glossary().root(word.folded, language):
            meanings.add((language, "root", root))
    return frozenset(meanings)


def _phrase_meanings(run: Sequence[Word], language: str) -> frozenset[Hashable]:
    content = [word.folded for word in run]
    meanings: set[Hashable] = {*glossary().senses(content, language)}
    # "Wind screen" is "windscreen", but "1 2" is not "12".
    if "".join(content).isalpha() and not any(word.joiner for word in run[1:]):
        meanings.add((language, "".join([*content[:-1], base_form(content[-1], language)])))
    return frozenset(meanings)


@lru_cache(maxsize=10_000)
def _lookalikes(word: Word, language: str) -> frozenset[Hashable]:
    folded = word.folded
    if word.is_acronym or not folded.isalpha():
        return frozenset({folded})
    if is_false_friend(folded, language):
        return frozenset()
    found: set[Hashable] = {folded, folded.removesuffix("s") if folded[3:] else folded}
    is_listed = glossary().lists(folded, language)
    shortest = _SHORTEST_LISTED_COGNATE if is_listed else SHORTEST_COGNATE
    return frozenset(found | cognates(folded, language, shortest) | roots(folded, language))


def _skills(run: Sequence[Word], language: str, lexicon: Lexicon | None) -> Iterator[Concept]:
    """The skill that these words name, unless they may be meant in an everyday sense."""
    if not lexicon:
        return
    spelt = [part for word in run for part in (word.joiner, word.folded) if part]
    spelt = spelt[1:] if run[0].joiner else spelt
    entry = lexicon.by_label("".join(spelt)) or lexicon.by_inflected_name(spelt, language)
    if entry:
        concept, name = entry
        is_miswritten = name.text.isupper() and not run[0].is_acronym
        if not name.is_everyday and not is_miswritten:
            yield concept


def _is_slip(ours: str, theirs: str) -> bool:
    """One letter apart, where one is a word and the other is not."""
    if min(len(ours), len(theirs)) < _SHORTEST_TYPO or ours[0] != theirs[0]:
        return False
    if OSA.distance(ours, theirs, score_cutoff=1) != 1 or not (ours + theirs).isalpha():
        return False
    return is_real_word(ours) != is_real_word(theirs)
