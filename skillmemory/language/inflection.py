"""See through plurals, genders and verb forms. Every function takes folded words."""

import re
import threading
from functools import lru_cache

import simplemma
from Stemmer import Stemmer

from skillmemory.language.vocabulary import LANGUAGES, vocabulary

_ENGLISH_PLURAL = re.compile(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<![siu])s$")
_SPANISH_ENDING = re.compile(r"(?:[aeo]s?|s)$")
_ACCENTED = dict(zip("aeioun", "áéíóúñ", strict=True))

_stemmers = {language: Stemmer(language) for language in LANGUAGES}
_stemming = threading.Lock()


@lru_cache(maxsize=100_000)
def singular(word: str, language: str) -> str:
    """A form shared by a noun or adjective in any number or gender. Not always a real word."""
    if language == "es":
        return _spanish_singular(word)
    if len(word) <= 3 or word in vocabulary(language).fixed_forms:
        return word
    return word[:-3] + "y" if word.endswith("ies") else _ENGLISH_PLURAL.sub("", word)


@lru_cache(maxsize=100_000)
def stem(word: str, language: str) -> str:
    """A form shared by a verb and its noun: "managed" and "management"."""
    irregular = vocabulary(language).irregular_verbs
    word = irregular.get(word) or irregular.get(re.sub("e?s$", "", word), word)
    with _stemming:
        root: str = _stemmers[language].stemWord(word)
    # Snowball knows the ending of "dirigí" only by the accent that folding removed.
    return root.removesuffix("i") if language == "es" and len(root) > 4 else root


def is_real_word(word: str) -> bool:
    return any(is_word_of(word, language) for language in LANGUAGES)


@lru_cache(maxsize=20_000)
def is_word_of(word: str, language: str) -> bool:
    spellings = [word, *(_with_one_accent(word) if language == "es" else ())]
    return any(simplemma.is_known(spelling, language, low_memory=True) for spelling in spellings)


def _with_one_accent(word: str) -> list[str]:
    return [
        word[:place] + _ACCENTED[letter] + word[place + 1 :]
        for place, letter in enumerate(word)
        if letter in _ACCENTED
    ]


def _spanish_singular(word: str) -> str:
    if word.endswith("z"):
        return word[:-1] + "c"
    if len(word) <= 3:
        return word
    bare = word.removesuffix("s")
    if len(bare) == 3 or bare in vocabulary("es").fixed_forms:
        return bare
    return _SPANISH_ENDING.sub("", word)
