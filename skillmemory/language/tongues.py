"""Tell which language a text is in, be it a skill's name or a whole posting."""

import re
from functools import lru_cache
from itertools import islice

from skillmemory.language.folding import fold, words
from skillmemory.language.glossary import glossary
from skillmemory.language.inflection import is_word_of
from skillmemory.language.vocabulary import LANGUAGES, vocabulary

_WORDS_LOOKED_UP = 30
_SPANISH_LETTER = re.compile("[áéíóúñ]", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"[^\W\d_]{3,}")
# The "e" of "e-commerce" and the "de" of "de-icing" are no words.
_PREFIX = re.compile(r"\b\w\w?-(?=\w)")


def language_of(text: str, usual: str = "", *, lead: int = 1) -> str:
    """By its small words, if one language has this `lead` in them.

    Failing that, it is the usual language, or else the dictionaries' verdict.
    """
    spelt = [word for word in words(_PREFIX.sub("", text)) if word != "a"]
    votes = {
        code: sum(word in own.markers or word in own.stop_words for word in spelt)
        for code, own in ((code, vocabulary(code)) for code in LANGUAGES)
    }
    # In a bare term an accent may be a borrowed word's, so there it is only weighed with the rest.
    votes["es"] += bool(usual and _SPANISH_LETTER.search(text))
    if max(votes.values()) - min(votes.values()) >= lead:
        return max(votes, key=votes.__getitem__)
    return usual or max(LANGUAGES, key=lambda code: _weight_of(text, code))


def known_words(text: str, language: str) -> int:
    return sum(_is_known(word, language) for word in _plain_words(text))


def _weight_of(text: str, language: str) -> int:
    """The dictionaries hold many borrowed words, so our own glossary has a say too.

    The name of a thing says least, because it is what gets borrowed: "turrón making".
    """
    spelt = [fold(word) for word in _plain_words(text)]
    glossed = [word for word in spelt if glossary().senses([word], language)]
    activities = sum(glossary().names_activity(word, language) for word in glossed)
    is_accented = language == "es" and bool(_SPANISH_LETTER.search(text))
    return known_words(text, language) + len(glossed) + activities + is_accented


def _plain_words(text: str) -> list[str]:
    """Without acronyms, unless all of it is in capitals."""
    plain = (word for word in _PLAIN_WORD.findall(text) if text.isupper() or not word.isupper())
    return [word.lower() for word in islice(plain, _WORDS_LOOKED_UP)]


_is_known = lru_cache(maxsize=20_000)(is_word_of)
