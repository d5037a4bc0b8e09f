"""A text as the checks see it: words that know their counterparts, and listed phrases."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import simplemma

from skillmemory.language.folding import fold
from skillmemory.language.inflection import stem
from skillmemory.language.likeness import cognates, equivalents, roots

from .vocabulary import phrases

_TOKEN = re.compile(
    r"""
    \d{1,3}(?:\ 000)+\b | \d+(?:[.,]\d+)*
    | [^\W\d_]\w*(?:['’]\w+)?(?:\+\+|\#)?
    | [%$€£¥+~<>×,;:()\n—–] | [.!?](?!\w) | (?<=\s)-(?=\s)
    """,
    re.VERBOSE,
)
SENTENCE_ENDS = frozenset(".!?;\n")
PAUSES = SENTENCE_ENDS | frozenset(",:()—–-")
_ENGLISH_ENDING = re.compile("(?<=...)(?:ed|ing)$")
_CLAUSE_REACH = 15


@dataclass(frozen=True)
class Word:
    """A word, a number or a mark. `place` counts these; `start` and `end` count characters."""

    written: str
    language: str
    place: int
    start: int
    end: int

    @cached_property
    def folded(self) -> str:
        return fold(self.written).replace("’", "'").removesuffix("'s")

    @cached_property
    def lemma(self) -> str:
        lemma = simplemma.lemmatize(self.written.lower(), self.language, low_memory=True)
        return fold(lemma).replace("’", "'").removesuffix("'s")

    @cached_property
    def forms(self) -> frozenset[str]:
        """The entries of a list that it matches. The dictionary lacks some regular verbs."""
        regular = _ENGLISH_ENDING.sub("", self.folded) if self.language == "en" else self.lemma
        return frozenset((self.folded, f"{self.folded}~", f"{self.lemma}~", f"{regular}~"))

    @cached_property
    def meanings(self) -> frozenset[Hashable]:
        """What it shares with its synonyms and translations."""
        return _meanings(self.folded, self.language) | _meanings(self.lemma, self.language)

    @cached_property
    def kin(self) -> frozenset[Hashable]:
        """Its meanings, and what it shares with its relatives: "migrated" and "migration"."""
        return (
            self.meanings | _roots(self.folded, self.language) | _roots(self.lemma, self.language)
        )

    def is_akin(self, others: Iterable["Word"]) -> bool:
        return any(not self.kin.isdisjoint(other.kin) for other in others)

    def is_listed(self, name: str) -> bool:
        index = phrases(name, self.language)
        return any(not phrase.words[1:] for form in self.forms for phrase in index.get(form, ()))


@dataclass(frozen=True)
class Hit:
    """A listed phrase, from the place of its first word to that after its last."""

    group: str
    start: int
    end: int

    @property
    def places(self) -> range:
        return range(self.start, self.end)


class Wording:
    def __init__(self, text: str, language: str) -> None:
        self.text = unicodedata.normalize("NFC", text)
        self.language = language
        self.words = [
            Word(token[0], language, place, *token.span())
            for place, token in enumerate(_TOKEN.finditer(self.text))
        ]
        self._hits: dict[tuple[str, str], list[Hit]] = {}
        self._idioms = {place for hit in self._scan("idioms", language) for place in hit.places}
        self._breaks = [-1, *(w.place for w in self.words if _parts_clauses(w)), len(self.words)]

    @cached_property
    def content(self) -> list[Word]:
        return content_of(self.words)

    def find(self, name: str, language: str = "") -> list[Hit]:
        """The longest phrases of a list, other than those inside an idiom."""
        key = (name, language or self.language)
        if key not in self._hits:
            self._hits[key] = [hit for hit in self._scan(*key) if hit.start not in self._idioms]
        return self._hits[key]

    def starting(self, name: str, place: int) -> Hit | None:
        hits = self.find(name)
        at = bisect_left(hits, place, key=lambda hit: hit.start)
        return hits[at] if at < len(hits) and hits[at].start == place else None

    def ending(self, name: str, place: int) -> Hit | None:
        hits = self.find(name)
        at = bisect_left(hits, place, key=lambda hit: hit.end)
        return hits[at] if at < len(hits) and hits[at].end == place else None

    def is_idiom(self, place: int) -> bool:
        return place in self._idioms

    def opens_sentence(self, place: int) -> bool:
        return place == 0 or self.words[place - 1].written in SENTENCE_ENDS

    def clause(self, place: int) -> Sequence[Word]:
        """The words around a place, between pauses and conjunctions."""
        after = bisect_left(self._breaks, place)
        start = max(self._breaks[after - 1] + 1, place - _CLAUSE_REACH)
        return self.words[start : min(self._breaks[after], place + _CLAUSE_REACH)]

    def quote(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def _scan(self, name: str, language: str) -> Iterator[Hit]:
        index, end = phrases(name, language), 0
        for word in self.words:
            hits = [
                Hit(phrase.group, word.place, word.place + len(phrase.words))
                for form in sorted(word.forms)
                for phrase in index.get(form, ())
                if word.place >= end and self._reads(phrase.words, word.place)
            ]
            if hits:
                yield (longest := max(hits, key=lambda hit: hit.end))
                end = longest.end

    def _reads(self, phrase: Sequence[str], place: int) -> bool:
        found = self.words[place : place + len(phrase)]
        return len(found) == len(phrase) and all(
            wanted in word.forms for wanted, word in zip(phrase, found, strict=True)
        )


def content_of(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.written[0].isalpha() and not word.is_listed("grammar")]


def kin_of(words: Iterable[Word]) -> frozenset[Hashable]:
    return frozenset().union(*(word.kin for word in words))


def _parts_clauses(word: Word) -> bool:
    return word.written in PAUSES or word.is_listed("conjunctions")


@lru_cache(maxsize=20_000)
def _meanings(folded: str, language: str) -> frozenset[Hashable]:
    listed = {phrase.group for phrase in phrases("counterparts", language).get(folded, ())}
    return frozenset({folded, *listed} | equivalents(folded, language) | cognates(folded, language))


@lru_cache(maxsize=20_000)
def _roots(folded: str, language: str) -> frozenset[Hashable]:
    return frozenset({("stem", language, stem(folded, language)), *roots(folded, language)})
