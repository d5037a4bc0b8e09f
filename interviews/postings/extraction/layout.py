"""The headings, fields and signs by which a posting is cut into sections."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from interviews.postings.extraction.roles import Section
from skillmemory.language.word_lists import Phrase, WordLists

LISTS = WordLists(Path(__file__).parent / "data")


@dataclass(frozen=True)
class Layout:
    """What gives a posting its shape, in every language at once."""

    headings: Mapping[Phrase, Section]
    heading_words: Mapping[Phrase, Section]
    title_words: Mapping[Phrase, Section]
    fields: frozenset[Phrase]
    title_fields: frozenset[Phrase]
    company_fields: frozenset[Phrase]
    openers: frozenset[str]
    verbs: frozenset[str]
    perks: frozenset[Phrase] = frozenset()
    planted: frozenset[Phrase] = frozenset()
    orders: frozenset[str] = frozenset()


@cache
def layout() -> Layout:
    verbs = frozenset(verb for classes in LISTS.entries("words") for verb in classes["verb"])
    return LISTS.fill(Layout, verbs=verbs)
