"""The ways in which employers write, in every language at once."""

from pathlib import Path

from skillmemory.language.folding import words
from skillmemory.language.word_lists import WordLists

phrases = WordLists(Path(__file__).parent / "data").phrases


def speaks_of_one_job(text: str) -> bool:
    """As a posting does even without headings, and a careers page seldom does."""
    spelt = f" {' '.join(words(text))} "
    return any(f" {' '.join(cue)} " in spelt for cue in phrases("one_job"))
