"""Peel "experience with" and "nivel avanzado" off the name of a skill."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from skillmemory.language.folding import Token, tokens
from skillmemory.language.levels import CEFR_LEVELS, CEFR_PHRASES
from skillmemory.language.vocabulary import LANGUAGES, Phrase, stop_words, vocabulary

_LONGEST_WRAPPER = 4
_YEARS = re.compile(r"\d{1,2}\+?")


@dataclass(frozen=True)
class Reading:
    """One way to read a term: `text` is what is left of it, and `level` what the rest said.

    A doubtful reading may have lost part of the name, as "editing" has in "sound editing".
    """

    text: str
    level: str = ""
    is_doubtful: bool = False


@lru_cache(maxsize=20_000)
def readings(term: str, *, as_language: bool = False) -> tuple[Reading, ...]:
    """From the whole term to its bare core, since "Basic Life Support" is itself a name."""
    found = tokens(term)
    folded = [token.word for token in found]
    fixed = _places_of_fixed_phrases(folded)
    starts = [
        (gone, level)
        for gone, level in _peel(folded, _wrappers("before", as_language), backwards=False)
        if fixed.isdisjoint(range(gone)) and not _leaves_a_joiner(term, found, gone)
    ]
    ends = [
        (gone, level)
        for gone, level in _peel(folded, _wrappers("after", as_language), backwards=True)
        if fixed.isdisjoint(range(len(found) - gone, len(found)))
    ]
    cuts = sorted(
        (front + back, front, back, _most_exact(front_level, back_level))
        for front, front_level in starts
        for back, back_level in ends
        if front + back < len(found)
    )
    return tuple(
        Reading(
            _slice(term, found[front].start, found[-back - 1].end),
            level,
            is_doubtful=not back and _is_doubtful_cut(term, found, front),
        )
        for _, front, back, level in cuts
    )


def unwrap(term: str) -> Reading:
    """The barest reading that still names something."""
    named = [
        reading
        for reading in readings(term)
        if not reading.is_doubtful and reading.text.lower() not in stop_words()
    ]
    return named[-1] if named else Reading(term.strip())


def _peel(
    folded: Sequence[str], wrappers: Mapping[Phrase, str], *, backwards: bool
) -> Iterator[tuple[int, str]]:
    """Each number of words that can go from one end, with the level that they state."""
    levels = {0: ""}
    for gone in range(len(folded)):
        if gone not in levels:
            continue
        rest = folded[: len(folded) - gone] if backwards else folded[gone:]
        for size in range(1, min(_LONGEST_WRAPPER, len(rest)) + 1):
            phrase = tuple(rest[-size:] if backwards else rest[:size])
            if phrase in wrappers:
                level = _most_exact(levels[gone], wrappers[phrase])
                levels[gone + size] = level or levels.get(gone + size, "")
        joins = gone and rest[-1 if backwards else 0] in stop_words()
        if joins or (not backwards and (_counts_years(rest) or _is_article(rest, wrappers))):
            levels.setdefault(gone + 1, levels[gone])
    return iter(levels.items())


def _places_of_fixed_phrases(folded: Sequence[str]) -> set[int]:
    return {
        place
        for start in range(len(folded))
        for end in range(start + 2, min(start + _LONGEST_WRAPPER, len(folded)) + 1)
        if any(tuple(folded[start:end]) in vocabulary(code).fixed_phrases for code in LANGUAGES)
        for place in range(start, end)
    }


def _leaves_a_joiner(term: str, found: Sequence[Token], front: int) -> bool:
    """What is left of "experience in design" must not be read as InDesign."""
    if not 0 < front < len(found) - 1:
        return False
    written = term[found[front].start : found[front + 1].start]
    return len(word := written.removesuffix(" ")) > 1 and word in stop_words()


def _is_doubtful_cut(term: str, found: Sequence[Token], front: int) -> bool:
    """A wrapper that runs straight into a noun. In "experience leading teams" a verb follows."""
    if not front or term[found[front - 1].end : found[front].start] not in (" ", "-"):
        return False
    wrapper, following = found[front - 1].word, found[front].word
    if wrapper == "experience" and following.endswith("ing"):
        return False
    return any(wrapper in vocabulary(code).doubtful_wrappers for code in LANGUAGES)


def _is_article(rest: Sequence[str], wrappers: Mapping[Phrase, str]) -> bool:
    """True of the first word of "a background in sales"."""
    return rest[0] in stop_words() and tuple(rest[1:2]) in wrappers


def _counts_years(rest: Sequence[str]) -> bool:
    is_spelt_out = any(rest[0] in vocabulary(code).numbers for code in LANGUAGES)
    is_number = is_spelt_out or bool(_YEARS.fullmatch(rest[0]))
    return is_number and bool({"year", "years", "ano", "anos"} & {*rest[1:3]})


def _most_exact(first: str, second: str) -> str:
    return second if second in CEFR_LEVELS else first or second


def _slice(term: str, start: int, end: int) -> str:
    text = term[start:end]
    return text + ")" if text.count("(") > text.count(")") and ")" in term[end:] else text


@cache
def _wrappers(side: str, as_language: bool) -> dict[Phrase, str]:
    """Each wrapper, with the level that it states or an empty string."""
    wrappers: dict[Phrase, str] = {}
    for words in map(vocabulary, LANGUAGES):
        plain = words.wrappers_before if side == "before" else words.wrappers_after
        wrappers |= dict.fromkeys(plain, "") | dict(words.levels)
        if as_language:
            wrappers |= dict.fromkeys(words.language_wrappers, "") | dict(words.language_levels)
    if as_language:
        wrappers |= CEFR_PHRASES
    return wrappers
