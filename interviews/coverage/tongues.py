"""Tell which language a few words are in."""

import re

import simplemma

from skillmemory.language.folding import words
from skillmemory.language.vocabulary import LANGUAGES, vocabulary

_WORDS_LOOKED_UP = 30
_SPANISH_LETTER = re.compile("[áéíóúñ]")
_PLAIN_WORD = re.compile(r"[^\W\d_]{3,}")


def language_of(text: str, usual: str = "") -> str:
    """By its small words; failing that, the usual language, or else the dictionaries' verdict."""
    spelt = [word for word in words(text) if word != "a"]
    votes = {
        code: sum(word in own.markers or word in own.stop_words for word in spelt)
        for code, own in ((code, vocabulary(code)) for code in LANGUAGES)
    }
    votes["es"] += bool(_SPANISH_LETTER.search(text))
    if len(set(votes.values())) > 1:
        return max(votes, key=votes.__getitem__)
    return usual or max(LANGUAGES, key=lambda code: known_words(text, code))


def known_words(text: str, language: str) -> int:
    plain = _PLAIN_WORD.findall(text.lower())[:_WORDS_LOOKED_UP]
    return sum(simplemma.is_known(word, language, low_memory=True) for word in plain)
