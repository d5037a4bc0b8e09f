"""The words of a text that carry its meaning, and what each shares with its equivalents."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from skillmemory.language.folding import fold, tokens, words
from skillmemory.language.inflection import stem
from skillmemory.language.likeness import cognates, equivalents
from skillmemory.language.splitting import sentences_of as sentences_of
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.language.word_lists import WordLists

DATA = Path(__file__).parent / "data"

listed = WordLists(DATA).terms

_SHORTEST_COGNATE = 5


@dataclass(frozen=True, slots=True)
class Word:
    """In lower case, with its accents, which the embedder needs."""

    text: str
    language: str


def content_of(text: str, language: str) -> list[Word]:
    """Each word once, in order."""
    found = (
        Word(text[token.start : token.end].lower(), language)
        for token in tokens(text)
        if token.word not in listed("function_words", language)
    )
    return list(dict.fromkeys(found))


@lru_cache(maxsize=50_000)
def meanings_of(word: Word) -> frozenset[Hashable]:
    """Two words are equivalent if they share a spelling, a stem, a sense or a cognate's form."""
    folded, language = fold(word.text), word.language
    found: set[Hashable] = {folded, (language, stem(folded, language))}
    if folded.isalpha():
        found |= equivalents(folded, language) | cognates(folded, language, _SHORTEST_COGNATE)
        found |= _synonyms().get((language, stem(folded, language)), set())
    return frozenset(found)


@cache
def _synonyms() -> dict[tuple[str, str], set[str]]:
    """By language and stem, the lines that list a word."""
    lines = defaultdict(set)
    for line in (DATA / "synonyms.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            for language, side in zip(LANGUAGES, line.split(" = "), strict=True):
                for word in words(side):
                    lines[language, stem(word, language)].add(line)
    return dict(lines)
