"""Give the inflected forms of a phrase one key: "managed budgets" and "budget management".

Only the head of a phrase is stemmed. Stemming every word would also join "product planning" and
"production planning".
"""

from collections.abc import Iterator, Sequence

from skillmemory.language.inflection import singular, stem
from skillmemory.language.vocabulary import stop_words, vocabulary

PhraseKey = tuple[str, ...]


def content_words(found: Sequence[str]) -> list[str]:
    """Drop stop words, but not the letter that names a "class A" or "C+E" licence."""
    return [
        word
        for place, word in enumerate(found)
        if word not in stop_words() or (len(word) == 1 and _names_a_class(found, place))
    ]


def name_key(content: Sequence[str], language: str) -> PhraseKey:
    """The key of a phrase in its usual order: the head is last in English, first in Spanish."""
    if language == "en":
        return _key(content[-1], content[:-1], language)
    return _key(content[0], content[1:], language)


def possible_keys(spelt: Sequence[str], language: str) -> Iterator[PhraseKey]:
    """The keys that a phrase from a posting or a CV may have."""
    content = content_words(spelt)
    if language == "es" or "of" not in spelt:
        yield name_key(content, language)
    if language == "en" and ("of" in spelt or _leads_with_verb(content)):
        yield _key(content[0], content[1:], language)


def is_activity(word: str, language: str) -> bool:
    return word.endswith(vocabulary(language).activity_endings)


def is_agent(word: str, language: str) -> bool:
    return word.endswith(vocabulary(language).agent_endings)


def _leads_with_verb(content: Sequence[str]) -> bool:
    """True of "managing teams", but not of "management team" or "training management"."""
    first, last = content[0], content[-1]
    return first.endswith("ed") or not (
        is_activity(last, "en") or first.endswith(("ment", "tion", "sion"))
    )


def _key(head: str, modifiers: Sequence[str], language: str) -> PhraseKey:
    return (language, stem(head, language), *(singular(word, language) for word in modifiers))


def _names_a_class(found: Sequence[str], place: int) -> bool:
    before = found[place - 1] if place else ""
    is_last = place == len(found) - 1
    return is_last or before in ("class", "clase", "type", "tipo") or 0 < len(before) <= 2
