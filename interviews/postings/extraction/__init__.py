"""Find what a job posting asks for. Text in, frozen dataclasses out, no database."""

from collections.abc import Sequence

from interviews.postings.extraction.findings import Extraction, Importance, Wanted
from skillmemory.language.vocabulary import detect_language
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions

__all__ = ["clean_posting", "extract", "extract_many"]


def clean_posting(raw: str) -> str:
    return raw.replace("\0", "").strip()


def extract(text: str, lexicon: Lexicon, title: str = "") -> Extraction:
    language = detect_language(text)
    skills = {}
    for found in reversed(find_mentions(text, language, lexicon)):
        if not found.name.is_everyday:
            words = text[found.start : found.end]
            skills[found.concept] = Wanted(
                words,
                found.start,
                found.end,
                words,
                Importance.REQUIRED,
                found.concept.kind,
                found.concept,
            )
    return Extraction(title, "", language, sorted(skills.values(), key=lambda s: s.start), [])


def extract_many(postings: Sequence[tuple[str, str]], lexicon: Lexicon) -> list[Extraction]:
    return [extract(text, lexicon, title) for text, title in postings]
