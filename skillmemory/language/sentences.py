"""A sentence as numbered words, with the little grammar that the rules need."""

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property

from skillmemory.language.folding import tokens
from skillmemory.language.vocabulary import LANGUAGES, Phrase, stop_words, vocabulary
from skillmemory.language.word_lists import lists_of, terms

_CUE_SIZES = (6, 5, 4, 3, 2, 1)
_PHRASE_BREAK = re.compile(r"[,;:!?()\[\]|•·\n–—]|\.\s|\s-|-\s")
_CLAUSE_BREAK = re.compile(r"[;!?|•·\n]|\.\s")
_JOINER = re.compile(r"[&/+]")
_YEAR = re.compile(r"(?:19|20)\d\d")


class Sentence:
    def __init__(self, text: str, language: str) -> None:
        self.text = text
        self.language = language
        self.tokens = tokens(text)
        self.words = tuple(token.word for token in self.tokens)
        ends = [0, *(token.end for token in self.tokens)]
        starts = [*(token.start for token in self.tokens), len(text)]
        self._gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]

    def __len__(self) -> int:
        return len(self.words)

    def word(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self) else ""

    def written(self, place: int) -> str:
        return self.text[self.tokens[place].start : self.tokens[place].end]

    def gap(self, place: int) -> str:
        """The spaces and punctuation before a word."""
        return self._gaps[place]

    def places(self, start: int, end: int) -> range:
        """The words between two offsets in the text."""
        inside = [place for place, token in enumerate(self.tokens) if start <= token.start < end]
        return range(inside[0], inside[-1] + 1) if inside else range(0)

    def opens_phrase(self, place: int) -> bool:
        return not 0 < place < len(self.words) or bool(_PHRASE_BREAK.search(self._gaps[place]))

    @cached_property
    def phrase_starts(self) -> list[int]:
        """The sentence's end comes last."""
        return list(filter(self.opens_phrase, range(len(self) + 1)))

    def opens_clause(self, place: int) -> bool:
        return not 0 < place < len(self) or bool(_CLAUSE_BREAK.search(self.gap(place)))

    def opens_item(self, place: int) -> bool:
        """Whether punctuation, "&" or a slash comes before a word."""
        return self.opens_phrase(place) or bool(_JOINER.search(self.gap(place)))

    def before(self, place: int) -> str:
        """The previous word of the same item, if there is one."""
        return "" if self.opens_item(place) else self.word(place - 1)

    def following(self, span: range) -> str:
        return "" if self.opens_item(span.stop) else self.word(span.stop)

    def phrase(self, span: range) -> Phrase:
        return self.words[span.start : span.stop]

    def find(self, listed: Collection[Phrase]) -> Iterator[range]:
        """The longest listed phrase at each place, left to right."""
        words, reached = self.words, 0
        spans = [
            range(start, start + size)
            for start in range(len(words))
            for size in _CUE_SIZES
            if words[start : start + size] in listed
        ]
        for span in spans:
            if reached <= span.start and span.stop <= len(words) and self._is_whole(span):
                yield span
                reached = span.stop

    def is_content(self, place: int) -> bool:
        word = self.word(place)
        if not word or word.isdigit():
            return False
        if word in function_words():
            return self.written(place) == "IT"
        return not self.is_adverb(place)

    def is_adverb(self, place: int) -> bool:
        word = self.word(place)
        endings = _endings("adverb_endings", self.language)
        return word.endswith(endings) and word not in terms("nouns")

    def is_verb(self, place: int) -> bool:
        """Told by the ending, accent included, so a bare "manage" or "gestiono" is missed."""
        word = self.word(place)
        if not self.is_content(place) or word in terms("nouns"):
            return False
        return word in terms("verbs") or (
            len(word) > 3
            and self.written(place).lower().endswith(_endings("verb_endings", self.language))
        )

    def _is_whole(self, span: range) -> bool:
        return not any(map(self.opens_phrase, span[1:]))


def is_year(word: str) -> bool:
    return bool(_YEAR.fullmatch(word))


@cache
def function_words() -> frozenset[str]:
    listed = ("function_words", "determiners", "conjunctions")
    return stop_words().union(*map(terms, listed))


@cache
def wrapper_words() -> frozenset[str]:
    """Words that can surround a skill's name: "good knowledge of", "nivel avanzado"."""
    return terms("more_wrappers").union(
        word
        for own in map(vocabulary, LANGUAGES)
        for phrase in (*own.wrappers_before, *own.wrappers_after, *own.levels)
        for word in phrase
    )


@cache
def _endings(name: str, language: str) -> tuple[str, ...]:
    return tuple(lists_of(language)[name])
