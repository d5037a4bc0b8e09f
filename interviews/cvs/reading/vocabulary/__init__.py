"""The wording of CVs, merged across languages because one CV often mixes them."""

from functools import cache, lru_cache
from pathlib import Path

from skillmemory.language.folding import words
from skillmemory.language.word_lists import WordLists, pattern_for, spelt_out

_LISTS = WordLists(Path(__file__).parent)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """The form in which a phrase is listed."""
    return " ".join(words(text.replace("&", " and ")))


@cache
def terms(name: str) -> frozenset[str]:
    if any(isinstance(listed, dict) for listed in _LISTS.entries(name)):
        return frozenset(meanings(name))
    return frozenset(map(key, _LISTS.written(name)))


@cache
def meanings(name: str) -> dict[str, str]:
    """For a list that is divided into groups, the group of each term."""
    return {
        key(term): str(group)
        for groups in _LISTS.entries(name)
        for group, listed in groups.items()
        for term in spelt_out(listed)
    }


def any_of(name: str) -> str:
    return pattern_for(terms(name))


def is_one_of(name: str, text: str) -> bool:
    return key(text) in terms(name)


def mentions(name: str, text: str) -> bool:
    """Whether any word of the text is listed, taking "S.L." and "Ph.D." as one word."""
    return not terms(name).isdisjoint(f"{key(text)} {key(text.replace('.', ''))}".split())


def starts_with(name: str, text: str) -> bool:
    return key(text).partition(" ")[0] in terms(name)


def ends_with(name: str, text: str) -> bool:
    return key(text).rpartition(" ")[2] in terms(name)


def split_label(text: str) -> tuple[str | None, str]:
    """ "Cargo: Cajera" is a position, "Cajera". Text with no known label comes back whole."""
    for separator in ":\t":
        label, _, value = text.partition(separator)
        if separator in text and (meaning := meanings("labels").get(key(label))):
            return meaning, value.strip()
    return None, text
