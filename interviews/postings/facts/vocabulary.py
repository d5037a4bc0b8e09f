"""The word lists in `data/`, together with those that any sentence is read with."""

from pathlib import Path

from skillmemory.language.word_lists import SENTENCE_LISTS, WordLists

_lists = WordLists(SENTENCE_LISTS, Path(__file__).parent / "data")
entries, meanings, phrases, terms = _lists.entries, _lists.meanings, _lists.phrases, _lists.terms
