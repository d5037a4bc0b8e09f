"""The ways in which employers write, in every language at once."""

from pathlib import Path

from skillmemory.language.word_lists import WordLists

_lists = WordLists(Path(__file__).parent / "data")
phrases, found_in = _lists.phrases, _lists.found_in


def speaks_of_one_job(text: str) -> bool:
    """As a posting does even without headings, and a careers page seldom does."""
    return bool(found_in("one_job", text))
