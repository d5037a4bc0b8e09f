"""The lists in `data/`."""

from pathlib import Path

from skillmemory.language.word_lists import WordLists
from skillmemory.language.word_lists import phrases_in as phrases_in

lists_of = WordLists(Path(__file__).parent / "data").lists_of
