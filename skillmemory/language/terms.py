"""Parse the name of a skill: its language, its content words, and which of them is the head."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from skillmemory.language.folding import Token, tokens
from skillmemory.language.glossary import glossary
from skillmemory.language.phrases import acts_on_the_rest, content_places
from skillmemory.language.tongues import language_of as language_of
from skillmemory.language.vocabulary import Link, stop_words, vocabulary

_HYPHENATED = re.compile(r"(?<![\w-])(\w+)-(?=\w)")
_SHORTEST_COMPOUND_PART = 3
_LONGEST_ACRONYM = 5


@dataclass(frozen=True, slots=True)
class Word:
    """`joiner` is the stop word that leads to it: "de" for the last in "poda de la vid"."""

    folded: str
    is_acronym: bool = False
    joiner: str = ""
    link: str = ""


@dataclass(frozen=True)
class Term:
    """`heads` are the places of the words that the others may describe."""

    language: str
    words: tuple[Word, ...]
    heads: frozenset[int]

    @property
    def has_direction(self) -> bool:
        directed = vocabulary(self.language).directed_activities
        return any(word.folded in directed for word in self.words)


@lru_cache(maxsize=5000)
def parse(text: str) -> tuple[Term, ...]:
    """The term in full, then without a head that adds nothing: "trabajos de poda" is "poda"."""
    language = language_of(text)
    spelt = _words(join_prefixes(text), language)
    content = tuple(part for word in spelt for part in _split(word, language))
    if not content:
        return ()
    term = Term(language, content, _heads(content, language))
    return (term, *_without_light_head(term))


def is_shouted(token: Token, text: str) -> bool:
    """True of the "UN" in "UN procurement", which is therefore no stop word."""
    return token.end - token.start > 1 and text[token.start : token.end].isupper() != text.isupper()


def join_prefixes(text: str) -> str:
    def join(match: re.Match[str]) -> str:
        return match[1] if match[1].lower() in vocabulary("en").prefixes else match[0]

    return _HYPHENATED.sub(join, text)


def _words(text: str, language: str) -> Iterator[Word]:
    found = tokens(text)
    content = content_places([token.word for token in found])
    links, joiner = vocabulary(language).links, ""
    for place, token in enumerate(found):
        joins = token.word in links and len(token.word) > 1 and 0 < place < len(found) - 1
        if (place in content and not joins) or is_shouted(token, text):
            yield Word(token.word, _is_acronym(token, text), joiner, links.get(joiner, ""))
            joiner = ""
        elif place and not joiner:
            joiner = token.word


def _is_acronym(token: Token, text: str) -> bool:
    is_all_capitals = text.isupper() and " " in text
    is_short = len(token.word) <= _LONGEST_ACRONYM
    return is_short and text[token.start : token.end].isupper() and not is_all_capitals


def _split(word: Word, language: str) -> Sequence[Word]:
    """English writes some compounds as one word: "glassblowing"."""
    known, whole = glossary(), word.folded
    if language == "en" and not known.senses([whole], language):
        for cut in range(_SHORTEST_COMPOUND_PART, len(whole) - _SHORTEST_COMPOUND_PART):
            first, second = whole[:cut], whole[cut:]
            if first not in stop_words() and known.lists(first, "en") and known.lists(second, "en"):
                return replace(word, folded=first), Word(second)
    return (word,)


def _heads(content: Sequence[Word], language: str) -> frozenset[int]:
    heads = {0} if language == "es" else _english_heads(content)
    for place, word in enumerate(content):
        if word.link == Link.AND and heads & {place - 1, place}:
            heads |= {place - 1, place}
    return frozenset(heads)


def _english_heads(content: Sequence[Word]) -> set[int]:
    """The word before the first preposition, or else the last; or a verb that comes first."""
    if acts_on_the_rest(content[0].folded):
        return {0}
    last = len(content) - 1
    joined = (place for place, word in enumerate(content) if word.link not in ("", Link.AND))
    end = next(joined, last + 1) - 1
    heads = {max(end, 0)}
    if end < last and content[end + 1].link == Link.TO:
        heads.add(last)
    if _is_verb(content[0].folded) and not glossary().names_activity(content[end].folded, "en"):
        heads.add(0)
    return heads


def _is_verb(word: str) -> bool:
    if word.endswith(("ing", "ed")):
        return glossary().names_activity(word, "en")
    return word in vocabulary("en").leading_verbs


def _without_light_head(term: Term) -> Iterator[Term]:
    language, listed = term.language, vocabulary(term.language)
    for place in {0, len(term.words) - 1} & term.heads if term.words[1:] else ():
        head = term.words[place].folded
        first, *others = term.words[:place] + term.words[place + 1 :]
        rest = (Word(first.folded, first.is_acronym), *others)
        heads = _heads(rest, language)
        is_activity = any(glossary().names_activity(rest[at].folded, language) for at in heads)
        if head in (listed.light_with_activities if is_activity else listed.light_with_things):
            yield Term(language, rest, heads)
