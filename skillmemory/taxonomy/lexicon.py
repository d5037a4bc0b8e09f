"""The shared taxonomy in memory, indexed so that a term can be looked up."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rapidfuzz import process
from rapidfuzz.distance import OSA

from skillmemory.language.acronyms import bracketed_parts, without_acronym
from skillmemory.language.folding import label_key, tokens, words
from skillmemory.language.glossary import glossary
from skillmemory.language.inflection import is_real_word, singular, stem
from skillmemory.language.phrases import (
    PhraseKey,
    acts_on_the_rest,
    content_words,
    is_activity,
    name_key,
    possible_keys,
)
from skillmemory.language.terms import is_shouted, join_prefixes
from skillmemory.language.tongues import language_of
from skillmemory.language.vocabulary import LANGUAGES, stop_words
from skillmemory.language.wrappers import Reading, readings, unwrap
from skillmemory.taxonomy.caching import Derived, lexicon_index
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind, LinkType, Share

_SHORTEST_TYPO = 6
_SHORTEST_LONE_STEM = 6
_LONGEST_AMBIGUOUS_KEY = 3
_ACRONYM = re.compile("(?<![A-Z])[A-Z]{2,7}(?![A-Z])")
# Whatever stands before one of these is a wrapper: "solid SQL", but "solid modelling".
_NAMED_KINDS = (*PRODUCT_KINDS, Kind.LANGUAGE, Kind.LICENCE)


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
    field: str = ""
    # By language, in the notation of `taxonomy.deeds`.
    deeds: Mapping[str, str] = dataclasses.field(default_factory=dict, repr=False)

    def name(self, language: str) -> str:
        return next((n for n in self.names if n.language == language), self.names[0]).text

    @property
    def rewordable_names(self) -> list[Name]:
        """A product's own name cannot be translated: "ventanas" is not Windows."""
        return [n for n in self.names if self.kind not in PRODUCT_KINDS or " " in n.text]


@dataclass(frozen=True, eq=False)
class Occupation:
    """`shares` gives the `Share` of each skill that is usual in it, by the skill's id."""

    slug: str
    titles: Sequence[Name] = field(repr=False)
    shares: Mapping[int, str] = field(repr=False)
    field: str = ""

    @property
    def main(self) -> list[int]:
        return [skill_id for skill_id, share in self.shares.items() if share == Share.MAIN]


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
    """Each index is built when it is first needed."""

    def __init__(
        self, concepts: Iterable[Concept], version: int = 0, occupations: Sequence[Occupation] = ()
    ) -> None:
        self.version, self.occupations = version, occupations
        self.concepts = {concept.id: concept for concept in concepts}
        self.derived = Derived()

    def find(self, term: str) -> Found | None:
        """The skill that a whole term names, through wrappers, inflection and one safe typo."""
        return self._find_spelt(term) or self._find_glossed(term) or self._find_misspelt(term)

    def by_label(self, key: str) -> Entry | None:
        return self._by_label().get(key)

    def by_inflection(self, spelt: Sequence[str], language: str) -> Entry | None:
        """Nothing comes back for a form that two skills share."""
        content = content_words(spelt)
        if not content:
            return None
        keys = possible_keys(spelt, language) if content[1:] else _lone_keys(content[0], language)
        for key in keys:
            if entries := self._by_phrase().get(key):
                return entries[0] if all(c is entries[0][0] for c, _ in entries) else None
        return None

    def by_inflected_name(self, spelt: Sequence[str], language: str) -> Entry | None:
        """Stricter than `by_inflection`, for words that are a name and not part of a sentence."""
        entry = self.by_inflection(spelt, language)
        return None if entry and _turns_nouns_round(spelt, entry[1]) else entry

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

    def topic_of(self, skill_id: int) -> frozenset[int]:
        """The skills that one answer settles, this one among them."""
        return self._topics().get(skill_id) or frozenset([skill_id])

    @lexicon_index
    def _topics(self) -> dict[int, frozenset[int]]:
        topics: dict[int, frozenset[int]] = {}
        for concept in self.concepts.values():
            if linked := concept.links.get(LinkType.TOPIC):
                topic = frozenset().union(*(topics.get(pk, [pk]) for pk in (concept.id, *linked)))
                topics |= dict.fromkeys(topic, topic)
        return topics

    def _find_spelt(self, term: str) -> Found | None:
        for reading in readings(term):
            found = self._match(reading)
            if found and (not reading.is_doubtful or found.concept.kind in _NAMED_KINDS):
                is_language = found.concept.kind == Kind.LANGUAGE
                return (self._find_language(term) or found) if is_language else found
        return self._find_language(term)

    def _find_language(self, term: str) -> Found | None:
        for reading in readings(term, as_language=True):
            entry = self.by_label(label_key(reading.text))
            if entry and entry[0].kind == Kind.LANGUAGE:
                return Found(*entry, How.LABEL, reading.level)
        return None

    def _match(self, reading: Reading) -> Found | None:
        text = reading.text
        if (entry := self.by_label(label_key(text))) and _is_spelt_like(text, entry):
            return Found(*entry, How.LABEL, reading.level)
        entry = self._by_other_form(text)
        return entry and Found(*entry, How.INFLECTION, reading.level)

    def _by_other_form(self, text: str) -> Entry | None:
        # "APIs" is the plural of a name; "GIS" is not.
        if text.endswith("s") and text[-2:-1].isupper() and self.by_label(label_key(text[:-1])):
            return self.by_label(label_key(text[:-1]))
        if any(token.word in stop_words() and is_shouted(token, text) for token in tokens(text)):
            return None
        return self.by_inflected_name(words(join_prefixes(text)), language_of(text))

    def _find_glossed(self, term: str) -> Found | None:
        """A name with its acronym, or with its translation, in brackets."""
        bare = unwrap(term)
        if (expansion := without_acronym(bare.text)) != bare.text:
            found = [self._find_spelt(expansion)]
        else:
            found = [self._find_spelt(part) for part in bracketed_parts(bare.text)]
        if len({match and match.concept for match in found}) != 1:
            return None
        return found[0] and replace(found[0], level=bare.level or found[0].level)

    def _find_misspelt(self, term: str) -> Found | None:
        found = [
            self._find_spelt(term[: token.start] + correction + term[token.end :])
            for token in tokens(term)
            for correction in self._corrections(token.word)
            if _keeps_acronyms(term[token.start : token.end], correction)
        ]
        matches = {match.concept: match for match in found if match}
        return replace(*matches.values(), how=How.TYPO) if len(matches) == 1 else None

    def _corrections(self, word: str) -> list[str]:
        """A real word is never a typo: "wedding" is one letter from "welding"."""
        if len(word) < _SHORTEST_TYPO or not word.isalpha():
            return []
        known = self._words_by_initial().get(word[0], set())
        if word in known or any(glossary().lists(word, language) for language in LANGUAGES):
            return []
        close = process.extract(word, known, scorer=OSA.distance, score_cutoff=1)
        return [match for match, *_ in close] if close and not is_real_word(word) else []

    def _entries(self) -> Iterator[Entry]:
        return ((concept, name) for concept in self.concepts.values() for name in concept.names)

    @lexicon_index
    def _by_label(self) -> dict[str, Entry]:
        index: dict[str, Entry] = {}
        for concept, name in self._entries():
            index.setdefault(label_key(name.text), (concept, name))
        return index

    @lexicon_index
    def _by_phrase(self) -> dict[PhraseKey, list[Entry]]:
        index = defaultdict(list)
        for concept, name in self._entries():
            for key in _inflected_keys(concept, name):
                index[key].append((concept, name))
        return index

    @lexicon_index
    def _words_by_initial(self) -> dict[str, set[str]]:
        index = defaultdict(set)
        every_name = " ".join(name.text for _, name in self._entries())
        for word in filter(str.isalpha, words(" ".join(set(every_name.split())))):
            index[word[0]].add(word)
        return index


def _is_spelt_like(text: str, entry: Entry) -> bool:
    """Short acronyms can differ by their symbols alone: "I+D" is not ID."""
    concept, _ = entry
    if len(key := label_key(text)) > _LONGEST_AMBIGUOUS_KEY:
        return True
    spellings = (other.text for other in concept.names if label_key(other.text) == key)
    return any(_has_ampersand(spelling) == _has_ampersand(text) for spelling in spellings)


def _turns_nouns_round(spelt: Sequence[str], name: Name) -> bool:
    """True of "quality data" for "data quality", but not of "manage data" for its noun."""
    first, label = spelt[0], words(name.text)
    is_turned = len(spelt) == len(label) > 1 and first == label[-1] and first != label[0]
    return name.language == "en" and is_turned and not glossary().names_activity(first, "en")


def _has_ampersand(text: str) -> bool:
    return "&" in text or "+" in text


def _keeps_acronyms(written: str, correction: str) -> bool:
    """One letter tells GraphML from GraphQL, and is no typo."""
    return all(capitals.lower() in correction for capitals in _ACRONYM.findall(written))


def _inflected_keys(concept: Concept, name: Name) -> Iterator[PhraseKey]:
    spelt = words(name.text)
    content = content_words(spelt)
    if len(content) > 1:
        if name.language == "en" and ("of" in spelt or acts_on_the_rest(content[0])):
            content = [*content[1:], content[0]]
        yield name_key(content, name.language)
        if name.language == "en" and content[0].endswith(("ing", "ed")):
            yield name_key([*content[1:], content[0]], name.language)
    # A proper name does not inflect: a window is not Windows, nor "Río Gallegos" a language.
    elif (
        len(spelt) == 1
        and concept.kind not in (*PRODUCT_KINDS, Kind.LANGUAGE)
        and not name.text.isupper()
    ):
        yield from _lone_keys(spelt[0], name.language)


def _lone_keys(word: str, language: str) -> list[PhraseKey]:
    """One word inflects less freely than a phrase: "accounts" is not "accounting"."""
    plural = word.removesuffix("s").removesuffix("e") if language == "es" else singular(word, "en")
    keys: list[PhraseKey] = [(language, "", plural)]
    if is_activity(word, language) and len(root := stem(word, language)) >= _SHORTEST_LONE_STEM:
        keys.append((language, root))
    return keys
