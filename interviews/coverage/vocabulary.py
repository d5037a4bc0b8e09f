"""The word lists in `data/`, together with those that any sentence is read with."""

from pathlib import Path

from interviews.postings.conditions.vocabulary import CONDITION_LISTS
from skillmemory.language.word_lists import SENTENCE_LISTS, WordLists

_lists = WordLists(SENTENCE_LISTS, CONDITION_LISTS, Path(__file__).parent / "data")
entries, lists_of, meanings = _lists.entries, _lists.lists_of, _lists.meanings
phrases, terms = _lists.phrases, _lists.terms
