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
        if as_acronym(short) in initials(long):
            return long
    return term


def as_acronym(term: str) -> str:
    """Its letters, if the term is written as an acronym."""
    bare = term.removesuffix("s")
    return label_key(bare) if bare.isupper() else ""


def initials(term: str) -> set[str]:
    """The acronyms that a term may have, with its stop words and without."""
    spelt = words(term)
    telling = [word for word in spelt if word not in stop_words()]
    return {"".join(word[0] for word in kept) for kept in (spelt, telling) if kept[1:]}
