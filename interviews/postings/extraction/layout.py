"""The headings, fields and signs by which a posting is cut into sections."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.word_lists import lists_of, phrases_in
from skillmemory.language.folding import fold
from skillmemory.language.vocabulary import LANGUAGES, Phrase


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
    files = [lists_of(language) for language in LANGUAGES]

    def entries(name: str) -> list[str]:
        return [entry for data in files for entry in data[name]]

    def sections(name: str) -> dict[Phrase, Section]:
        return {
            phrase: Section(section)
            for data in files
            for section, patterns in data[name].items()
            for phrase in phrases_in(patterns)
        }

    return Layout(
        headings=sections("headings"),
        heading_words=sections("heading_words"),
        title_words=sections("title_words"),
        fields=frozenset(phrases_in(entries("fields"))),
        title_fields=frozenset(phrases_in(entries("title_fields"))),
        company_fields=frozenset(phrases_in(entries("company_fields"))),
        openers=frozenset(map(fold, entries("openers"))),
        verbs=frozenset(verb for data in files for verb in data["words"]["verb"]),
        perks=frozenset(phrases_in(entries("perks"))),
        planted=frozenset(phrases_in(entries("planted"))),
        orders=frozenset(map(fold, entries("orders"))),
    )
