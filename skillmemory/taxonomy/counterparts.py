"""Decide whether a word or fixed phrase of one term can stand for one of another."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from skillmemory.language.glossary import glossary
from skillmemory.language.inflection import is_real_word
from skillmemory.language.terms import Term, Word, parse
from skillmemory.language.word_forms import base_form, is_false_friend, skeleton
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_LONGEST_UNIT = 5
_SHORTEST_TYPO = 7
# Short words look alike by chance ("rope", "ropa"), so the glossary decides for those it lists.
_SHORTEST_COGNATE, _SHORTEST_LISTED_COGNATE = 4, 6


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


def is_ambiguous(unit: Unit) -> bool:
    """True of "montaje", which needs another word to mean editing, assembly or installation."""
    return len(glossary().senses(unit.text.split(), unit.language)) > 1


def skills_within(text: str, lexicon: Lexicon) -> set[Concept]:
    """Those that some run of the term's words names."""
    found = (unit for term in parse(text)[:1] for unit in units(term, lexicon))
    return {meaning for unit in found for meaning in unit.meanings if isinstance(meaning, Concept)}


def _unit(term: Term, places: range, lexicon: Lexicon | None) -> Unit:
    run, language = term.words[places.start : places.stop], term.language
    content = tuple(word.folded for word in run)
    text = " ".join(content)
    meanings: set[Hashable] = {(language, "as written", text), *_skills(run, language, lexicon)}
    lookalikes: frozenset[Hashable] = frozenset({text})
    # An acronym has no other forms: HRMS is not the plural of HRM.
    if content[1:] or not run[0].is_acronym:
        meanings |= _meanings(content, language)
        lookalikes = frozenset() if content[1:] else _lookalikes(text, language)
    if run[0].joiner:
        meanings |= glossary().senses((run[0].joiner, *content), language)
    is_head = not term.heads.isdisjoint(places)
    return Unit(text, places, language, is_head, run[0].link, frozenset(meanings), lookalikes)


@lru_cache(maxsize=50_000)
def _meanings(content: tuple[str, ...], language: str) -> frozenset[Hashable]:
    """Its form, the root that it shares with its verb, and its senses in the glossary."""
    known = glossary()
    # "Wind screen" is "windscreen", but "1 2" is not "12".
    joint = "" if all(word.isalpha() for word in content) else " "
    form = joint.join([*content[:-1], base_form(content[-1], language)])
    meanings: set[Hashable] = {(language, form), *known.senses(content, language)}
    if not content[1:] and (root := known.root(content[0], language)):
        meanings.add((language, "root", root))
    return frozenset(meanings)


@lru_cache(maxsize=50_000)
def _lookalikes(word: str, language: str) -> frozenset[Hashable]:
    if is_false_friend(word, language):
        return frozenset()
    found: set[Hashable] = {word, word.removesuffix("s") if word[3:] else word}
    if word.isalpha():
        is_listed = glossary().lists(word, language)
        shortest = _SHORTEST_LISTED_COGNATE if is_listed else _SHORTEST_COGNATE
        if len(word) >= shortest:
            found.add(("word", skeleton(base_form(word, language))))
        if len(root := skeleton(glossary().root(word, language))) >= _SHORTEST_COGNATE:
            found.add(("root", root))
    return frozenset(found)


def _skills(run: Sequence[Word], language: str, lexicon: Lexicon | None) -> Iterator[Concept]:
    """The skill that these words name, unless they may be meant in an everyday sense."""
    if not lexicon:
        return
    spelt = [part for word in run for part in (word.joiner, word.folded) if part]
    spelt = spelt[1:] if run[0].joiner else spelt
    entry = lexicon.by_label("".join(spelt)) or lexicon.by_inflection(spelt, language)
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
