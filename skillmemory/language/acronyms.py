"""Recognise an acronym beside, or instead of, the words that it stands for."""

import re

from skillmemory.language.folding import label_key, words
from skillmemory.language.vocabulary import stop_words

_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)\W*")


def bracketed_parts(term: str) -> tuple[str, ...]:
    """The two halves of "Good Manufacturing Practices (GMP)", or nothing."""
    match = _BRACKETED.fullmatch(term)
    return tuple(part.strip() for part in match.groups()) if match else ()


def without_acronym(term: str) -> str:
    """Keep the expansion, which is never ambiguous."""
    parts = bracketed_parts(term)
    for short, long in zip(parts, reversed(parts), strict=True):
        if abbreviates(short, long):
            return long
    return term


def abbreviates(short: str, long: str) -> bool:
    spelt = words(long)
    if len(spelt) < 2 or not short.removesuffix("s").isupper():
        return False
    initials = "".join(word[0] for word in spelt)
    telling_initials = "".join(word[0] for word in spelt if word not in stop_words())
    return label_key(short.removesuffix("s")) in (initials, telling_initials)
