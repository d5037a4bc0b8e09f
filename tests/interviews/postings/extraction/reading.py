"""Read a posting as the product does, and say the result in a few words."""

from interviews.postings.extraction import clean_posting, extract
from interviews.postings.extraction.findings import Extraction, Wanted
from skillmemory.taxonomy.catalogue import bundled_lexicon


def read(posting: str, title: str = "") -> Extraction:
    return extract(clean_posting(posting), bundled_lexicon(), title)


def wanted(posting: str, importance: str = "") -> list[str]:
    return [s.text for s in read(posting).skills if importance in ("", s.importance)]


def only(posting: str) -> Wanted:
    (skill,) = read(posting).skills
    return skill


def asked(posting: str, title: str = "") -> list[str]:
    return [skill.text for skill in read(posting, title).skills if not skill.is_aside]


def slugs(posting: str, title: str = "") -> set[str]:
    """Of the known skills that are asked about."""
    return {s.concept.slug for s in read(posting, title).skills if s.concept and not s.is_aside}
