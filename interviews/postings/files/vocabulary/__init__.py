"""What a column's header means, in every language at once because exports mix them."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from interviews.documents.grids import LONGEST_HEADER as LONGEST_HEADER
from skillmemory.language.folding import label_key, words
from skillmemory.language.vocabulary import LANGUAGES, Phrase
from skillmemory.language.word_lists import WordLists

ROLES = ("text", "title", "company", "url")
SECTION = "section"

_LISTS = WordLists(Path(__file__).parent)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_PATH_STEP = re.compile(r"[._/:]")
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True, slots=True, order=True)
class Meaning:
    """Of two headers with one role, the one that sorts first is the likelier."""

    is_vague: bool
    is_prefixed: bool
    rank: int
    extra_words: int
    role: str
    heading: str = ""


phrases = _LISTS.phrases


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(_LISTS.written(name))


def begins_with(name: str, said: Phrase) -> bool:
    return any(said[: len(phrase)] == phrase for phrase in phrases(name))


@lru_cache(maxsize=4096)
def meaning_of(header: str) -> Meaning | None:
    if len(header) > LONGEST_HEADER:
        return None
    header = _CAMEL_HUMP.sub(" ", _NOTE.sub(" ", header))
    return _look_up(words(header)) or _after_a_prefix(_PATH_STEP.split(header))


def is_about_something_else(header: str) -> bool:
    """As "company_description" and "cv" are, however much prose they hold."""
    return not listed("other_subjects").isdisjoint(words(_CAMEL_HUMP.sub(" ", header)))


def _after_a_prefix(steps: list[str]) -> Meaning | None:
    """Exporters put their own name or a path first: "li_job_title", "result.description"."""
    for start, prefix in enumerate(steps[:-1], start=1):
        if prefix.isdecimal() or is_about_something_else(prefix):
            break
        meaning = _look_up(words(" ".join(steps[start:])))
        if meaning and not meaning.is_vague:
            return replace(meaning, is_prefixed=True)
    return None


def _look_up(found: tuple[str, ...]) -> Meaning | None:
    essential = tuple(word for word in found if word not in listed("fillers"))
    for attempt in (found, essential):
        if meaning := _names().get("".join(attempt)):
            return replace(meaning, extra_words=len(found) - len(attempt))
    return None


@cache
def _names() -> dict[str, Meaning]:
    names: dict[str, Meaning] = {}
    for language in map(_LISTS.lists_of, LANGUAGES):
        for role in ROLES:
            for rank, name in enumerate(language[role]):
                names[label_key(name)] = Meaning(name in listed("vague"), False, rank, 0, role)
        for heading, headers in language["sections"].items():
            section = Meaning(False, False, 0, 0, SECTION, heading)
            names |= dict.fromkeys(map(label_key, headers), section)
    return names
