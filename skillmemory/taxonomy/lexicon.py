"""The shared taxonomy in memory, indexed so that a term can be looked up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from skillmemory.language.folding import label_key, words
from skillmemory.language.inflection import is_real_word, singular, stem
from skillmemory.language.phrases import (
    PhraseKey,
    content_words,
    is_activity,
    name_key,
    possible_keys,
)
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.language.wrappers import Reading, readings
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind, LinkType

_SHORTEST_TYPO = 6
_SHORTEST_LONE_STEM = 6


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    language: str
    is_everyday: bool = False


@dataclass(frozen=True, eq=False)
class Concept:
    """A skill without its database row. `id` is that row's."""

    id: int
    slug: str
    kind: str
    names: Sequence[Name] = field(repr=False)
    links: Mapping[str, Sequence[int]] = field(default_factory=dict, repr=False)

    def name(self, language: str) -> str:
        return next((n for n in self.names if n.language == language), self.names[0]).text


class How(StrEnum):
    LABEL = "label"
    INFLECTION = "inflection"
    TYPO = "typo"
    MEANING = "meaning"


@dataclass(frozen=True)
class Found:
    concept: Concept
    name: Name
    how: How
    level: str = ""


Entry = tuple[Concept, Name]


class Lexicon:
    def __init__(self, concepts: Iterable[Concept], version: int = 0) -> None:
        self.version = version
        self.concepts = {concept.id: concept for concept in concepts}
        self._by_label: dict[str, Entry] = {}
        self._by_phrase: dict[PhraseKey, list[Entry]] = defaultdict(list)
        for concept in self.concepts.values():
            for name in concept.names:
                self._by_label.setdefault(label_key(name.text), (concept, name))
                for key in _inflected_keys(concept, name):
                    self._by_phrase[key].append((concept, name))

    def find(self, term: str) -> Found | None:
        """The skill that a whole term names, through wrappers, inflection and one safe typo."""
        return self._find_spelt(term) or self._find_misspelt(term)

    def by_label(self, key: str) -> Entry | None:
        return self._by_label.get(key)

    def by_inflection(self, spelt: Sequence[str], language: str) -> Entry | None:
        """Nothing comes back for a form that two skills share."""
        content = content_words(spelt)
        if not content:
            return None
        keys = possible_keys(spelt, language) if content[1:] else _lone_keys(content[0], language)
        for key in keys:
            if entries := self._by_phrase.get(key):
                return entries[0] if all(c is entries[0][0] for c, _ in entries) else None
        return None

    def linked(self, concept: Concept, link: str) -> list[Concept]:
        return [self.concepts[target] for target in concept.links.get(link, ())]

    def implied_by(self, concept: Concept) -> set[Concept]:
        """Every skill that having this one proves, however many steps away."""
        implied: set[Concept] = set()
        pending = [concept]
        while pending:
            new = set(self.linked(pending.pop(), LinkType.IMPLIES)) - implied
            implied |= new
            pending += new
        return implied - {concept}

    def _find_spelt(self, term: str) -> Found | None:
        for reading in readings(term):
            if found := self._match(reading):
                return found
        for reading in readings(term, as_language=True):
            entry = self.by_label(label_key(reading.text))
            if entry and entry[0].kind == Kind.LANGUAGE:
                return Found(*entry, How.LABEL, reading.level)
        return None

    def _match(self, reading: Reading) -> Found | None:
        if entry := self.by_label(label_key(reading.text)):
            return Found(*entry, How.LABEL, reading.level)
        # "APIs" is the plural of a name; "GIS" is not.
        if reading.text.endswith("s") and reading.text[-2:-1].isupper():
            entry = self.by_label(label_key(reading.text[:-1]))
        for language in LANGUAGES:
            entry = entry or self.by_inflection(words(reading.text), language)
        return entry and Found(*entry, How.INFLECTION, reading.level)

    def _find_misspelt(self, term: str) -> Found | None:
        spelt = words(term)
        found = [
            self._find_spelt(" ".join((*spelt[:place], correction, *spelt[place + 1 :])))
            for place, word in enumerate(spelt)
            for correction in self._corrections(word)
        ]
        matches = {match.concept: match for match in found if match}
        if len(matches) != 1:
            return None
        (match,) = matches.values()
        return Found(match.concept, match.name, How.TYPO, match.level)

    def _corrections(self, word: str) -> list[str]:
        """A real word is never a typo: "wedding" is one letter from "welding"."""
        known = self._words_by_initial.get(word[0], set())
        if len(word) < _SHORTEST_TYPO or not word.isalpha() or word in known:
            return []
        close = process.extract(word, known, scorer=OSA.distance, score_cutoff=1)
        return [match for match, *_ in close] if close and not is_real_word(word) else []

    @cached_property
    def _words_by_initial(self) -> dict[str, set[str]]:
        index = defaultdict(set)
        for _, name in self._by_label.values():
            for word in filter(str.isalpha, words(name.text)):
                index[word[0]].add(word)
        return index


def _inflected_keys(concept: Concept, name: Name) -> Iterator[PhraseKey]:
    spelt = words(name.text)
    content = content_words(spelt)
    if len(content) > 1:
        if name.language == "en" and "of" in spelt:
            content = [*content[1:], content[0]]
        yield name_key(content, name.language)
        if name.language == "en" and content[0].endswith(("ing", "ed")):
            yield name_key([*content[1:], content[0]], name.language)
    # A product's name does not inflect: a window is not Windows.
    elif len(spelt) == 1 and concept.kind not in PRODUCT_KINDS and not name.text.isupper():
        yield from _lone_keys(spelt[0], name.language)


def _lone_keys(word: str, language: str) -> list[PhraseKey]:
    """One word inflects less freely than a phrase: "accounts" is not "accounting"."""
    plural = word.removesuffix("s").removesuffix("e") if language == "es" else singular(word, "en")
    keys: list[PhraseKey] = [(language, "", plural)]
    if is_activity(word, language) and len(root := stem(word, language)) >= _SHORTEST_LONE_STEM:
        keys.append((language, root))
    return keys
