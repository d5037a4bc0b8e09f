"""The word lists in `data/`, together with those that any sentence is read with."""

from pathlib import Path

from skillmemory.language.word_lists import SENTENCE_LISTS, WordLists

CONDITION_LISTS = Path(__file__).parent / "data"

_lists = WordLists(SENTENCE_LISTS, CONDITION_LISTS)
entries, meanings, phrases, terms = _lists.entries, _lists.meanings, _lists.phrases, _lists.terms
