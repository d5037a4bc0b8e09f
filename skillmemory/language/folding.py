"""Reduce text to words that compare equal whatever their case, accents or punctuation."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

# C, C++, C# and .NET differ only by their symbols, so those stay part of the word.
_WORD = re.compile(
    r"(?<![\w.])\.net\b|[^\W_]+(?:[\u0300-\u036f][^\W_]*)*(?:\+\+|[+#](?!\w))?",
    re.IGNORECASE,
)


class Token(NamedTuple):
    word: str
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(char for char in decomposed if not unicodedata.combining(char))


_fold_word = lru_cache(maxsize=50_000)(fold)


def tokens(text: str) -> list[Token]:
    """The folded words of a text, each with its place in the original."""
    return [Token(_fold_word(word[0]), word.start(), word.end()) for word in _WORD.finditer(text)]


def words(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(_WORD.findall(text.lower()))
    return tuple(map(_fold_word, _WORD.findall(text)))


def label_key(text: str) -> str:
    """What two spellings of one label share: "Node.js", "NodeJS" and "node js" have one key."""
    return "".join(words(text))


def mentions(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words."""
    return bool(wanted := words(phrase)) and spaced(wanted) in spaced(words(text))


def spaced(spelt: Iterable[str]) -> str:
    """A form in which a phrase is found within a text only as whole words."""
    return f" {' '.join(spelt)} "
