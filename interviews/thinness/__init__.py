"""Notice what a short story leaves out: what the person did, where, or what came of it."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from skillmemory.language.folding import fold, words
from skillmemory.language.vocabulary import stop_words
from skillmemory.language.word_lists import WordLists

# Whoever writes this much has said what they wanted to.
FULL_STORY_WORDS = 40
_FEWEST_WORDS_OF_ACTION = 2
_LISTS = WordLists(Path(__file__).parent)
_YEAR = re.compile(r"(?:19|20)\d\d")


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
    before = "|".join(sorted(_listed("before_a_place")))
    named = re.findall(rf"\b(?i:{before}) ((?:[A-ZÁÉÍÓÚÑ][\w&'’-]+ ?)+)", story)
    return [name for name in named if _telling_words(_without(words(name), skill_names))]


def _telling_words(told: Sequence[str]) -> list[str]:
    idle = stop_words() | _listed("idle_words") | _listed("durations") | _listed("places")
    return [word for word in told if word not in idle and not word.isdecimal()]


def _has_figure(told: Sequence[str]) -> bool:
    """ "For 3 years" and "in 2021" say when, not how much."""
    return any(
        (word[0].isdecimal() or word in _listed("numbers"))
        and not _YEAR.fullmatch(word)
        and following not in _listed("durations")
        for word, following in zip(told, [*told[1:], ""], strict=False)
    )


def _has_any(told: Sequence[str], name: str) -> bool:
    text = f" {' '.join(told)} "
    return any(
        f" {cue[:-1]}" in text if cue.endswith("*") else f" {cue} " in text for cue in _listed(name)
    )


def _without(told: Sequence[str], phrases: Collection[str]) -> list[str]:
    text = f" {' '.join(told)} "
    for phrase in sorted(phrases, key=len, reverse=True):
        text = text.replace(f" {' '.join(words(phrase))} ", " ")
    return text.split()


@cache
def _listed(name: str) -> frozenset[str]:
    """Of every language, since a few words do not show which one they are in."""
    return frozenset(map(fold, _LISTS.written(name)))
