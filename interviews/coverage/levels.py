"""Read the level that a sentence gives a skill, and compare it with the level wanted."""

from collections.abc import Mapping, Sequence
from functools import cache

from interviews.coverage.vocabulary import meanings, terms
from skillmemory.language.folding import words
from skillmemory.language.levels import CEFR_LEVELS, CEFR_PHRASES, Level, rank
from skillmemory.language.sentences import Sentence, wrapper_words
from skillmemory.language.vocabulary import LANGUAGES, Phrase, stop_words, vocabulary
from skillmemory.taxonomy.kinds import Kind

_KINDS_WITHOUT_LEVELS = (Kind.LICENCE, Kind.STUDY, Kind.TRAIT)


def is_enough(stated: str, wanted: str, kind: str) -> bool:
    if kind in _KINDS_WITHOUT_LEVELS:
        return True
    if not stated:
        return rank(wanted) < rank(Level.B2)
    # A job that asks for a skill means working with it, which a beginner may not manage.
    return rank(stated) >= rank(wanted or Level.INTERMEDIATE)


def is_only_a_level(line: str) -> bool:
    spelt = words(line)
    if not spelt or line.rstrip().endswith(":") or not level_words().issuperset(spelt):
        return False
    return any(Sentence(line, "en").find(_scale(as_language=True)))


def stated_level(
    sentence: Sentence, skill: range, skills: Sequence[range], *, as_language: bool
) -> str:
    """The level beside a skill, or else the one that opens or closes its list."""
    scale = _scale(as_language=as_language)
    named = {place for span in skills for place in span}
    levels = {
        cue.start: scale[sentence.phrase(cue)]
        for cue in sentence.find(scale)
        if named.isdisjoint(cue)
    }
    if not levels:
        return ""
    before, after = _words_before(sentence, skill, named), _words_after(sentence, skill, named)
    for span in (after, before) if _levels_trail(skills, levels) else (before, after):
        if found := [level for place, level in levels.items() if place in span]:
            return min(found, key=lambda level: (level not in CEFR_LEVELS, rank(level)))
    return _shared_level(sentence, skill, named, levels, as_language)


@cache
def level_words() -> frozenset[str]:
    """Every word that can stand between a skill and its level, and the levels themselves."""
    phrases = [
        *_scale(as_language=True),
        *(phrase for code in LANGUAGES for phrase in vocabulary(code).language_wrappers),
    ]
    return wrapper_words().union(stop_words(), terms("level_fillers"), *phrases)


def _levels_trail(skills: Sequence[range], levels: Mapping[int, str]) -> bool:
    """Tells "Spanish native English B2" from "native Spanish fluent English"."""
    return min(span.start for span in skills) < min(levels)


def _words_before(sentence: Sentence, skill: range, named: set[int]) -> range:
    start = skill.start
    while not sentence.opens_item(start) and _is_about_level(sentence, start - 1, named):
        if sentence.word(start - 1) in terms("conjunctions") and start - 2 in named:
            break
        if sentence.word(start - 1) in terms("conjunctions") and start == skill.start:
            break
        start -= 1
    return range(start, skill.start)


def _words_after(sentence: Sentence, skill: range, named: set[int]) -> range:
    """Up to the next item, which may open with a level of its own: "Excel, advanced SQL"."""
    stop = last_item = skill.stop
    while _is_about_level(sentence, stop, named) and ";" not in sentence.gap(stop):
        if sentence.opens_item(stop) or sentence.word(stop) in terms("conjunctions"):
            last_item = stop
        stop += 1
    if sentence.opens_item(stop) or sentence.word(stop - 1) in terms("conjunctions"):
        leads_a_list = ":" in sentence.gap(stop) and "," in sentence.gap(last_item)
        return range(skill.stop, last_item if leads_a_list else stop)
    is_unpunctuated = last_item == skill.stop and not sentence.opens_item(last_item)
    is_attached = is_unpunctuated and sentence.word(last_item) not in terms("conjunctions")
    is_remark = stop not in named and any(mark in sentence.gap(last_item) for mark in "(:")
    return range(skill.stop, stop if is_attached or is_remark else last_item)


def _is_about_level(sentence: Sentence, place: int, named: set[int]) -> bool:
    return place not in named and sentence.word(place) in level_words()


def _shared_level(
    sentence: Sentence, skill: range, named: set[int], levels: Mapping[int, str], as_language: bool
) -> str:
    """ "Fluent in English and French", "Advanced: Excel, SQL", "inglés y francés nativos"."""

    def is_listed(place: int) -> bool:
        return place in named or sentence.word(place) in terms("conjunctions")

    first, stop = skill.start, skill.stop
    while is_listed(first - 1) and not sentence.opens_clause(first):
        first -= 1
    while is_listed(stop) and not sentence.opens_phrase(stop):
        stop += 1
    is_introduced = ":" in sentence.gap(first) or sentence.before(first) in stop_words()
    is_one_phrase = not any(map(sentence.opens_phrase, range(first, stop)))
    is_introduced |= as_language and is_one_phrase and _ends_the_list(sentence, stop)
    for place in range(first - 1, first - 4, -1) if is_introduced else ():
        if place in levels:
            return levels[place]
        if not _is_about_level(sentence, place, named) or sentence.opens_phrase(place):
            break
    is_shared = sentence.word(stop).endswith("s") or sentence.word(stop) in terms("level_fillers")
    return (levels.get(stop) or levels.get(stop + 1, "")) if is_shared else ""


def _ends_the_list(sentence: Sentence, stop: int) -> bool:
    return sentence.opens_phrase(stop) and sentence.word(stop) not in level_words()


@cache
def _scale(*, as_language: bool) -> dict[Phrase, str]:
    scale = {phrase: level for phrase, (level, *_) in meanings("levels").items()}
    for own in map(vocabulary, LANGUAGES):
        scale |= own.levels
        scale |= own.language_levels if as_language else {}
    if as_language:
        scale |= {phrase: level for phrase, (level, *_) in meanings("language_levels").items()}
        scale |= CEFR_PHRASES
    return scale
