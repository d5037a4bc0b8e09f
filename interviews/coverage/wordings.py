"""Look for a skill that the taxonomy lacks, by its own words or by their translation."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np

from interviews.coverage.sightings import Statement
from interviews.coverage.vocabulary import terms
from skillmemory.language.embedder import Vectors, embed
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.sentences import Sentence, function_words
from skillmemory.language.tongues import known_words
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.alignment import says_the_same

_LONGEST_TRANSLATED = 4
_SHORTEST_ACRONYM = 3
_MOST_PHRASES = 400
_CANDIDATES = 3
_LEAST_SIMILARITY = 0.5

Match = tuple[Statement, range]


class WordingIndex:
    def __init__(self, statements: Sequence[Statement], language: str) -> None:
        self._language = language
        self._roots = {
            statement: [_root(word, statement.sentence) for word in statement.sentence.words]
            for statement in statements
        }

    def matches(self, wording: str) -> Iterator[Match]:
        """Where the person claims the wording, in any of its forms."""
        wanted = _key_words(wording)
        for statement, roots in self._roots.items():
            sentence = statement.sentence
            sought = {_root(word, sentence) for word in wanted}
            if not sought or not sought.issubset(roots):
                continue
            for places in _groupings(statement, len(wanted)):
                is_same = {roots[place] for place in places} == sought
                if is_same and statement.claims(places) and _keeps_sense(sentence, places, wanted):
                    yield statement, range(min(places), max(places) + 1)

    def spelt_out(self, wording: str) -> Iterator[Match]:
        """Where the person claims a known skill whose initials are this acronym."""
        if wording.isupper() and len(wording) >= _SHORTEST_ACRONYM:
            for statement in self._roots:
                for span in filter(statement.claims, statement.mentions):
                    spelt = [
                        w for w in statement.sentence.phrase(span) if w not in function_words()
                    ]
                    if "".join(word[0] for word in spelt) == wording.lower():
                        yield statement, span

    def translations(self, wording: str) -> Iterator[Match]:
        name = unwrap(wording).text
        if not self._is_foreign(name) or not self._phrases:
            return
        similarities = self._vectors @ embed([name])[0]
        texts = list(self._phrases)
        for row in np.argsort(-similarities)[:_CANDIDATES]:
            if similarities[row] >= _LEAST_SIMILARITY and says_the_same(name, texts[row]):
                yield self._phrases[texts[row]]

    def nearest(self, wording: str) -> Statement | None:
        """The line with most of the wording's telling words, if it has over half of them."""
        wanted = [word for word in _key_words(wording) if word not in terms("general_words")]

        def shared(statement: Statement) -> int:
            return sum(_root(word, statement.sentence) in self._roots[statement] for word in wanted)

        lines = (line for line in self._roots if line.passage.section != "heading")
        best = max(lines, key=shared, default=None)
        return best if best and shared(best) * 2 > len(wanted) else None

    def _is_foreign(self, name: str) -> bool:
        if len(_key_words(name)) > _LONGEST_TRANSLATED:
            return False
        return any(
            known_words(name, code) > known_words(name, self._language) for code in LANGUAGES
        )

    @cached_property
    def _phrases(self) -> dict[str, Match]:
        """The claimed phrases that are short enough to be the name of a skill."""
        found: dict[str, Match] = {}
        for statement in self._roots:
            tokens = statement.sentence.tokens
            for span in _short_phrases(statement.sentence):
                if statement.claims(span) and len(found) < _MOST_PHRASES:
                    text = statement.sentence.text[tokens[span[0]].start : tokens[span[-1]].end]
                    found.setdefault(text, (statement, span))
        return found

    @cached_property
    def _vectors(self) -> Vectors:
        return embed(list(self._phrases))


@lru_cache(maxsize=4096)
def _key_words(wording: str) -> tuple[str, ...]:
    spelt = [word for word in words(unwrap(wording).text) if word not in function_words()]
    return tuple([word for word in spelt if word not in terms("light_words")] or spelt)


def _root(word: str, sentence: Sentence) -> str:
    return stem(word, sentence.language)


def _groupings(statement: Statement, size: int) -> Iterator[Sequence[int]]:
    """Each set of words that belong together: neighbours, or a head with its object."""
    for run in _runs(statement.sentence):
        yield from (run[start : start + size] for start in range(len(run) - size + 1))
    yield from ((phrase.head, *phrase.rest) for phrase in statement.rephrasings)


def _runs(sentence: Sentence) -> Iterator[list[int]]:
    """The content words between one punctuation mark and the next."""
    run: list[int] = []
    for place, word in enumerate(sentence.words):
        if sentence.opens_phrase(place):
            yield run
            run = []
        if word not in function_words():
            run.append(place)
    yield run


def _keeps_sense(sentence: Sentence, places: Sequence[int], wanted: Sequence[str]) -> bool:
    """Only the action may change form: "plates" are not "plating", nor "products" "production"."""
    forms = {singular(word, sentence.language) for word in wanted}
    changed = [p for p in places if singular(sentence.word(p), sentence.language) not in forms]
    if len(places) == 1:
        return all(map(sentence.is_verb, changed))
    return len(changed) <= 1


def _short_phrases(sentence: Sentence) -> Iterator[range]:
    start = None
    for place in range(len(sentence) + 1):
        is_inside = sentence.is_content(place) or sentence.word(place) in terms("phrase_links")
        if start is not None and (sentence.opens_item(place) or not is_inside):
            content = [at for at in range(start, place) if sentence.is_content(at)]
            if len(content) <= _LONGEST_TRANSLATED:
                yield range(start, content[-1] + 1)
            start = None
        if start is None and sentence.is_content(place):
            start = place
