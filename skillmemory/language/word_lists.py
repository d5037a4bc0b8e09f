"""Word lists in YAML files, folded and merged across languages because a text often mixes them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from skillmemory.language.folding import words
from skillmemory.language.vocabulary import LANGUAGES, Phrase, read_yaml

SENTENCE_LISTS = Path(__file__).parent / "data" / "sentences"


class WordLists:
    """Each folder has one more for each language, with any number of files."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self.lists_of, self.phrases = cache(self._lists_of), cache(self._phrases)
        self.terms, self.meanings = cache(self._terms), cache(self._meanings)

    def entries(self, name: str) -> list[Any]:
        return [data[name] for code in LANGUAGES if name in (data := self.lists_of(code))]

    def _lists_of(self, language: str) -> dict[str, Any]:
        files = (path for top in self._folders for path in sorted((top / language).glob("*.yaml")))
        return {name: listed for path in files for name, listed in read_yaml(path).items()}

    def _phrases(self, name: str) -> frozenset[Phrase]:
        return frozenset(words(text) for listed in self.entries(name) for text in listed)

    def _terms(self, name: str) -> frozenset[str]:
        """A list of single words."""
        return frozenset(word for phrase in self.phrases(name) for word in phrase)

    def _meanings(self, name: str) -> Mapping[Phrase, tuple[str, ...]]:
        """For a list that is divided into groups, the groups of each phrase."""
        found: dict[Phrase, tuple[str, ...]] = defaultdict(tuple)
        for groups in self.entries(name):
            for group, listed in groups.items():
                for text in listed:
                    found[words(text)] += (group,)
        return dict(found)


_lists = WordLists(SENTENCE_LISTS)
lists_of, phrases, terms = _lists.lists_of, _lists.phrases, _lists.terms
