"""Read word lists from YAML files, one or more for each language.

Case and accents do not matter, and "(a|b) c" stands for both phrases. The lists of all languages
are merged, because a text often mixes them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import yaml

from skillmemory.language.folding import fold, spaced, words

LANGUAGES = ("en", "es")
SENTENCE_LISTS = Path(__file__).parent / "data" / "sentences"

Phrase = tuple[str, ...]
Lists = TypeVar("Lists")

_CHOICE = re.compile(r"\(([^()]*)\)")
_ANY_SPELLING = str.maketrans(
    {pair[0]: f"[{pair}]" for pair in ("aá", "eé", "ií", "oó", "uúü", "nñ", "'’")}
)


class WordLists:
    """Each folder holds `en.yaml`, or any number of files in `en/`, and so on.

    A file in place of a folder holds lists that serve every language.
    """

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self.lists_of, self.phrases = cache(self._lists_of), cache(self._phrases)
        self.terms, self.meanings = cache(self._terms), cache(self._meanings)

    def entries(self, name: str, language: str = "") -> list[Any]:
        """The list as each language's file has it."""
        files = map(self.lists_of, [language] if language else LANGUAGES)
        return [lists[name] for lists in files if name in lists]

    def written(self, name: str, language: str = "") -> list[str]:
        listed = (text for texts in self.entries(name, language) for text in spelt_out(texts))
        return list(dict.fromkeys(listed))

    def found_in(self, name: str, text: str) -> list[Phrase]:
        said = spaced(words(text))
        return [phrase for phrase in self.phrases(name) if spaced(phrase) in said]

    def fill(self, shape: type[Lists], language: str = "", **given: Any) -> Lists:
        """A dataclass whose other fields are the lists of their names, read as their types say."""
        wanted = (field for field in fields(shape) if field.name not in given)  # type: ignore[arg-type]
        return shape(**given, **{f.name: self._read_as(f.type, f.name, language) for f in wanted})

    def _read_as(self, kind: Any, name: str, language: str) -> Any:
        if kind == frozenset[Phrase]:
            return self.phrases(name, language)
        if get_origin(kind) is not Mapping:
            return get_origin(kind)(map(fold, self.written(name, language)))
        key, value = get_args(kind)
        pairs = [pair for listed in self.entries(name, language) for pair in listed.items()]
        if key is str:
            return {fold(word): fold(meaning) for word, meaning in pairs}
        return {phrase: value(group) for group, listed in pairs for phrase in phrases_in(listed)}

    def _lists_of(self, language: str) -> dict[str, Any]:
        names = (f"{language}.yaml", f"{language}/*.yaml")
        files = [file for top in self._folders for name in names for file in sorted(top.glob(name))]
        files += filter(Path.is_file, self._folders)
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


def read_yaml(path: Path) -> Any:
    """Every scalar comes back as text, so that the words "no" and "on" stay words."""
    return yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)


def phrases_in(patterns: Iterable[str]) -> Iterator[Phrase]:
    return map(words, spelt_out(patterns))


def spelt_out(patterns: Iterable[str]) -> Iterator[str]:
    for pattern in patterns:
        if choice := _CHOICE.search(pattern):
            before, after = pattern[: choice.start()], pattern[choice.end() :]
            yield from spelt_out(before + option + after for option in choice[1].split("|"))
        else:
            yield pattern


def pattern_for(phrases: Iterable[str]) -> str:
    """A regular expression for any of them, with or without accents, trying the longest first."""
    listed = sorted(map(fold, phrases), key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(re.escape, listed)).translate(_ANY_SPELLING)})"


_lists = WordLists(SENTENCE_LISTS)
lists_of, phrases, terms, written = _lists.lists_of, _lists.phrases, _lists.terms, _lists.written
