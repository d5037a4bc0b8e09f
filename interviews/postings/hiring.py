"""The ways in which employers write, in every language at once."""

from functools import cache
from pathlib import Path

from interviews.postings.extraction.word_lists import phrases_in
from skillmemory.language.folding import words
from skillmemory.language.vocabulary import Phrase, read_yaml


@cache
def phrases(name: str) -> frozenset[Phrase]:
    by_language = read_yaml(Path(__file__).parent / "data" / "hiring.yaml")[name]
    return frozenset(phrase for listed in by_language.values() for phrase in phrases_in(listed))


def speaks_of_one_job(text: str) -> bool:
    """As a posting does even without headings, and a careers page seldom does."""
    spelt = f" {' '.join(words(text))} "
    return any(f" {' '.join(cue)} " in spelt for cue in phrases("one_job"))
