"""Read word lists from YAML files, one or more for each language.

Case and accents do not matter, and "(a|b) c" stands for both phrases. The lists of all languages
are merged, because a text often mixes them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from skillmemory.language.folding import words
from skillmemory.language.vocabulary import LANGUAGES, Phrase, read_yaml

SENTENCE_LISTS = Path(__file__).parent / "data" / "sentences"

_CHOICE = re.compile(r"\(([^()]*)\)")


class WordLists:
    """Each folder holds `en.yaml`, or any number of files in `en/`, and so on."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self.lists_of, self.phrases = cache(self._lists_of), cache(self._phrases)
        self.terms, self.meanings = cache(self._terms), cache(self._meanings)

    def entries(self, name: str, language: str = "") -> list[Any]:
        """The list as each language's file has it."""
        files = map(self.lists_of, [language] if language else LANGUAGES)
        return [lists[name] for lists in files if name in lists]

    def written(self, name: str, language: str = "") -> list[str]:
        return [text for listed in self.entries(name, language) for text in listed]

    def _lists_of(self, language: str) -> dict[str, Any]:
        names = (f"{language}.yaml", f"{language}/*.yaml")
        files = (file for top in self._folders for name in names for file in sorted(top.glob(name)))
        return {name: listed for file in files for name, listed in read_yaml(file).items()}

    def _phrases(self, name: str, language: str = "") -> frozenset[Phrase]:
        return frozenset(phrases_in(self.written(name, language)))

    def _terms(self, name: str, language: str = "") -> frozenset[str]:
        """A list of single words."""
        return frozenset(word for phrase in self.phrases(name, language) for word in phrase)

    def _meanings(self, name: str) -> Mapping[Phrase, tuple[str, ...]]:
        """For a list that is divided into groups, the groups of each phrase."""
        found: dict[Phrase, tuple[str, ...]] = defaultdict(tuple)
        for groups in self.entries(name):
            for group, listed in groups.items():
                for phrase in phrases_in(listed):
                    found[phrase] += (group,)
        return dict(found)


def phrases_in(patterns: Iterable[str]) -> Iterator[Phrase]:
    return (words(text) for pattern in patterns for text in _spell_out(pattern))


def _spell_out(pattern: str) -> Iterator[str]:
    if choice := _CHOICE.search(pattern):
        for option in choice[1].split("|"):
            yield from _spell_out(pattern[: choice.start()] + option + pattern[choice.end() :])
    else:
        yield pattern


_lists = WordLists(SENTENCE_LISTS)
lists_of, phrases, terms, written = _lists.lists_of, _lists.phrases, _lists.terms, _lists.written
