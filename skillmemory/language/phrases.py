"""Give the inflected forms of a phrase one key: "managed budgets" and "budget management".

Only the head of a phrase is stemmed. Stemming every word would also join "product planning" and
"production planning".
"""

from collections.abc import Iterator, Sequence

from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.vocabulary import LANGUAGES, stop_words, vocabulary

PhraseKey = tuple[str, ...]


def content_words(found: Sequence[str]) -> list[str]:
    return [found[place] for place in content_places(found)]


def content_places(found: Sequence[str]) -> list[int]:
    """Skip stop words, but not the letter of a "class A" licence or of "e-learning"."""
    stops = stop_words()
    return [
        place
        for place, word in enumerate(found)
        if word not in stops or (len(word) == 1 and _is_a_name(found, place))
    ]


def name_key(content: Sequence[str], language: str) -> PhraseKey:
    """The key of a phrase in its usual order: the head is last in English, first in Spanish."""
    if language == "en":
        return _key(content[-1], content[:-1], language)
    return _key(content[0], content[1:], language)


def possible_keys(spelt: Sequence[str], language: str) -> Iterator[PhraseKey]:
    """The keys that a phrase from a posting or a CV may have."""
    content = content_words(spelt)
    is_inverted = language == "en" and ("of" in spelt or acts_on_the_rest(content[0]))
    if not is_inverted:
        yield name_key(content, language)
    if is_inverted or (language == "en" and _leads_with_verb(content)):
        yield _key(content[0], content[1:], language)


def acts_on_the_rest(word: str) -> bool:
    """True of the gerund in "managing products", which is thus not "managing production"."""
    root, verbs = word.removesuffix("ing"), vocabulary("en").leading_verbs
    return root != word and (root in verbs or root + "e" in verbs)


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
    # A stem would join "integrity" with "integration", and "seguridad" with "seguros".
    form = singular if head.endswith(vocabulary(language).quality_endings) else stem
    return (language, form(head, language), *(singular(word, language) for word in modifiers))


def _is_a_name(found: Sequence[str], place: int) -> bool:
    if place == len(found) - 1:
        return True
    if not place:
        return found[0] != "a" or len(found[1]) == 1
    before = found[place - 1]
    return len(before) <= 2 or any(before in vocabulary(code).class_words for code in LANGUAGES)


def starts_with_verb(phrase: str, language: str) -> bool:
    """True of "led a team" and "dirigir equipos", which say a skill but do not name it."""
    first, *rest = words(phrase)
    if language == "es":
        return bool(rest) and first.endswith(("ar", "er", "ir"))
    words_of = vocabulary(language)
    is_verb = first in words_of.leading_verbs or first in words_of.irregular_verbs
    return bool(rest) and (is_verb or first.endswith("ed") or rest[0] in stop_words())
