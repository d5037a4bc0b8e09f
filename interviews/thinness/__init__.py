"""Notice what a short story leaves out: what the person did, where, or what came of it."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from skillmemory.language.folding import fold, spaced, words
from skillmemory.language.sentences import is_year
from skillmemory.language.vocabulary import stop_words
from skillmemory.language.word_lists import WordLists

# Whoever writes this much has said what they wanted to.
FULL_STORY_WORDS = 40
_FEWEST_WORDS_OF_ACTION = 2
_LISTS = WordLists(Path(__file__).parent)


def lacks(story: str, *, skill_names: Collection[str] = (), has_place: bool = False) -> list[str]:
    """The missing parts, the one most worth asking for first. An empty story lacks nothing."""
    if not 0 < len(words(story)) < FULL_STORY_WORDS:
        return []
    told = _without(words(story), skill_names)
    places = _named_places(story, skill_names)
    has = {
        "action": len(_telling_words(_without(told, places))) >= _FEWEST_WORDS_OF_ACTION,
        "where": has_place or bool(places) or _has_any(told, "places"),
        "result": _has_figure(told) or _has_any(told, "results") or "%" in story,
    }
    return [part for part, is_there in has.items() if not is_there]


def _named_places(story: str, skill_names: Collection[str]) -> list[str]:
    """Capitalised words after "at", unless they are the skill itself or a month."""
    before = "|".join(sorted(_LISTS.terms("before_a_place")))
    named = re.findall(rf"\b(?i:{before}) ((?:[A-ZÁÉÍÓÚÑ][\w&'’-]+ ?)+)", story)
    return [name for name in named if _telling_words(_without(words(name), skill_names))]


def _telling_words(told: Sequence[str]) -> list[str]:
    idle = stop_words().union(*map(_LISTS.terms, ("idle_words", "durations")))
    idle |= set(map(fold, _LISTS.written("places")))
    return [word for word in told if word not in idle and not word.isdecimal()]


def _has_figure(told: Sequence[str]) -> bool:
    """ "For 3 years" and "in 2021" say when, not how much."""
    return any(
        (word[0].isdecimal() or word in _LISTS.terms("numbers"))
        and not is_year(word)
        and following not in _LISTS.terms("durations")
        for word, following in zip(told, [*told[1:], ""], strict=False)
    )


def _has_any(told: Sequence[str], name: str) -> bool:
    cues = (f" {cue[:-1]}" if cue.endswith("*") else f" {cue} " for cue in _LISTS.written(name))
    return any(map(spaced(told).__contains__, map(fold, cues)))


def _without(told: Sequence[str], phrases: Collection[str]) -> list[str]:
    text = spaced(told)
    for phrase in sorted(phrases, key=len, reverse=True):
        text = text.replace(spaced(words(phrase)), " ")
    return text.split()
