"""The skills that a sentence shows without naming them: by a deed, a job title or an idiom."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from interviews.coverage.rephrasing import Rephrasing
from interviews.coverage.sentences import is_plural_title
from interviews.coverage.vocabulary import lists_of, meanings, phrases, terms
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.sentences import Sentence
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.kinds import PRODUCT_KINDS
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_PEOPLE = "people"


def shown_by_deed(sentence: Sentence, phrase: Rephrasing, lexicon: Lexicon) -> Iterator[Concept]:
    language = sentence.language
    head = sentence.word(phrase.head)
    rest = [sentence.word(place) for place in phrase.rest]
    # In "project management and sales", the sales were not managed.
    if not (phrase.is_shared and lexicon.by_label("".join(rest))):
        for action in (head, *_synonyms(language).get(stem(head, language), ())):
            spelt = [action, "of", *rest] if language == "en" else [action, *rest]
            entry = lexicon.by_inflection(spelt, language)
            if entry and entry[0].kind not in PRODUCT_KINDS:
                yield entry[0]
    if phrase.head < phrase.rest[0]:
        slugs = _deeds(language).get((stem(head, language), _object_key(rest, language)), ())
        yield from _concepts(slugs, lexicon)


def shown_by_idiom(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[range, Concept]]:
    for span, slugs in _idioms(sentence):
        for concept in _concepts(slugs, lexicon):
            yield span, concept


def _idioms(sentence: Sentence) -> Iterator[tuple[range, Sequence[str]]]:
    def found(name: str) -> Iterator[tuple[range, Sequence[str]]]:
        listed = meanings(name)
        return ((span, listed[sentence.phrase(span)]) for span in sentence.find(listed))

    yield from found("idioms")
    yield from (title for title in found("titles") if _is_a_whole_title(sentence, title[0]))
    for audience in sentence.find(phrases("audiences")):
        for span, slugs in found("before_an_audience"):
            yield range(min(span.start, audience.start), max(span.stop, audience.stop)), slugs
    if terms("rival_tools").isdisjoint(sentence.words):
        yield from found("usual_tools")
    for span, slugs in found("said_of_people"):
        if _are_people(sentence.before(span.start)):
            yield range(span.start - 1, span.stop), slugs


def _is_a_whole_title(sentence: Sentence, span: range) -> bool:
    """A "nurse aide" is no nurse, and a "data cleaner" no cleaner."""
    after = sentence.following(span)
    is_modifier = sentence.language == "en" and after and sentence.is_content(span.stop)
    if is_modifier and not sentence.is_verb(span.stop) and after not in terms("grades"):
        return False
    nearby = sentence.words[max(span.start - 2, 0) : span.stop + 2]
    return terms("title_spoilers").isdisjoint(set(nearby) - set(sentence.phrase(span)))


def _object_key(spelt: Sequence[str], language: str) -> Phrase:
    if len(spelt) == 1 and _are_people(spelt[0]):
        return (_PEOPLE,)
    return tuple(singular(word, language) for word in spelt)


def _are_people(word: str) -> bool:
    return word in terms(_PEOPLE) or (is_plural_title(word) and word not in terms("not_workers"))


def _concepts(slugs: Sequence[str], lexicon: Lexicon) -> list[Concept]:
    """A curator may have merged a skill away."""
    by_slug = concepts_by_slug(lexicon)
    return [by_slug[slug] for slug in slugs if slug in by_slug]


@lexicon_index
def concepts_by_slug(lexicon: Lexicon) -> Mapping[str, Concept]:
    return {concept.slug: concept for concept in lexicon.concepts.values()}


@cache
def _synonyms(language: str) -> Mapping[str, Sequence[str]]:
    found = defaultdict(list)
    for action, others in lists_of(language)["same_action"].items():
        for other in others:
            found[stem(words(other)[0], language)].append(words(action)[0])
    return dict(found)


@cache
def _deeds(language: str) -> Mapping[tuple[str, Phrase], Sequence[str]]:
    found: dict[tuple[str, Phrase], list[str]] = defaultdict(list)
    for slugs, verbs, objects in lists_of(language)["deeds"]:
        for verb in words(verbs):
            for thing in objects.split(" / "):
                found[stem(verb, language), _object_key(words(thing), language)] += slugs.split()
    return dict(found)
