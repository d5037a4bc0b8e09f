"""No new job title, seniority or distinction, and nobody else's title taken over."""

from collections.abc import Hashable, Iterator, Set
from dataclasses import dataclass

from interviews.cvs.reading.vocabulary import terms
from skillmemory.language.vocabulary import LANGUAGES

from .objections import Kind, Objection
from .wording import Word, Wording, content_of

_LONGEST_TITLE = 3


@dataclass(frozen=True)
class Title:
    meanings: frozenset[Hashable]
    start: int
    end: int


def is_occupation(word: Word) -> bool:
    is_plural = word.folded.endswith("s") and word.lemma in terms("titles")
    is_listed = word.folded in terms("titles") or is_plural
    return is_listed and not word.is_listed("anybody") and not word.is_listed("seldom_titles")


def titles_in(wording: Wording) -> list[Title]:
    """Ranks are sought in every language, as English ones are common in Spanish."""
    ranks = {
        hit.start: Title(frozenset({("rank", hit.group)}), hit.start, hit.end)
        for language in LANGUAGES
        for hit in wording.find("ranks", language)
        if language in (wording.language, "en")
    }
    ranked = {place for title in ranks.values() for place in range(title.start, title.end)}
    occupations = [
        Title(word.meanings, word.place, word.place + 1)
        for word in wording.content
        if is_occupation(word) and word.place not in ranked and not wording.is_idiom(word.place)
    ]
    return [*ranks.values(), *occupations]


def new_titles(original: Wording, rewritten: Wording, renamed: Set[int]) -> Iterator[Objection]:
    # The list of occupations has gaps, so any word of the original may be the one translated.
    held = titles_in(original) + [
        Title(word.meanings, word.place, word.place + 1)
        for word in original.content
        if word.language != rewritten.language
    ]
    for title in titles_in(rewritten):
        sources = [source for source in held if source.meanings & title.meanings]
        if _is_own(title, rewritten):
            sources = [source for source in sources if not _is_anothers(source, original)]
        if not sources and title.start not in renamed:
            yield Objection(Kind.TITLE, rewritten.quote(title.start, title.end))


def _is_own(title: Title, wording: Wording) -> bool:
    start = _phrase_start(title, wording)
    is_heading = wording.opens_sentence(start) and title.start - start < 2
    is_verb_first = (
        is_heading and start < title.start and wording.words[start].written.endswith("ed")
    )
    return (is_heading and not is_verb_first) or bool(wording.ending("before_own_title", start))


def _is_anothers(title: Title, wording: Wording) -> bool:
    start = _phrase_start(title, wording)
    if wording.ending("before_own_title", start):
        return False
    return bool(wording.ending("before_anothers_title", start))


def _phrase_start(title: Title, wording: Wording) -> int:
    """The place of "store" in "the store manager"."""
    start = title.start
    while title.start - start < _LONGEST_TITLE and start and content_of([wording.words[start - 1]]):
        if wording.ending("before_own_title", start):
            break
        start -= 1
    return start
