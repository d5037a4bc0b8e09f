"""What a column's header means, in every language at once because exports mix them."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml

from interviews.documents.grids import LONGEST_HEADER as LONGEST_HEADER
from interviews.postings.extraction.word_lists import phrases_in
from skillmemory.language.folding import label_key, words
from skillmemory.language.vocabulary import Phrase

ROLES = ("text", "title", "company", "url")
SECTION = "section"

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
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


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(term for language in _languages() for term in language.get(name, ()))


@cache
def phrases(name: str) -> frozenset[Phrase]:
    return frozenset(phrases_in(listed(name)))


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
    for language in _languages():
        for role in ROLES:
            for rank, name in enumerate(language[role]):
                names[label_key(name)] = Meaning(name in listed("vague"), False, rank, 0, role)
        for heading, headers in language["sections"].items():
            section = Meaning(False, False, 0, 0, SECTION, heading)
            names |= dict.fromkeys(map(label_key, headers), section)
    return names


@cache
def _languages() -> list[dict[str, Any]]:
    paths = sorted(files(__name__).iterdir(), key=lambda path: path.name)
    return [yaml.load(p.read_bytes(), _LOADER) for p in paths if p.name.endswith(".yaml")]
