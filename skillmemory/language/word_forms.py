"""Rewrite a folded word to what its variants share, by the rules in `data/word_forms.yaml`."""

import re
from functools import cache, lru_cache
from pathlib import Path

from skillmemory.language.inflection import singular
from skillmemory.language.word_lists import WordLists

Rules = list[tuple[re.Pattern[str], str]]

_LISTS = WordLists(Path(__file__).parent / "data" / "word_forms.yaml")


@lru_cache(maxsize=50_000)
def base_form(word: str, language: str) -> str:
    """The same for any number, gender or regional spelling."""
    return singular(_rewrite(word, _rules("spellings", language)), language)


@lru_cache(maxsize=50_000)
def action_root(word: str, language: str) -> str:
    """What "pulir", "pulido" and "pulimiento" share. Empty unless the word ends like an action."""
    word = _rewrite(word, _rules("spellings", language))
    for pattern, replacement in _rules("action_roots", language):
        if pattern.search(word):
            return pattern.sub(replacement, word)
    return ""


@lru_cache(maxsize=50_000)
def skeleton(word: str) -> str:
    """What a word shares with its cognate in the other language."""
    return _rewrite(word, _rules("cognates"))


def is_false_friend(word: str, language: str) -> bool:
    return base_form(word, language) in _false_friends(language)


def _rewrite(word: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        word = pattern.sub(replacement, word)
    return word


@cache
def _rules(name: str, language: str = "") -> Rules:
    listed = _LISTS.entries(name)[0]
    rules = listed[language] if language else listed
    return [(re.compile(pattern), replacement) for pattern, replacement in rules.items()]


@cache
def _false_friends(language: str) -> frozenset[str]:
    listed = _LISTS.entries("false_friends")[0].get(language, ())
    return frozenset(base_form(word, language) for word in listed)
