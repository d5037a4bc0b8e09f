"""Find a skill where a sentence shows it without naming it.

A deed is a few words that stand close together, in any order and any form. "(a|b)" is a choice,
and ";" ends a deed: "(clear|unblock) drains; hydro jetter".
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.typed import one_line
from skillmemory.language.vocabulary import stop_words
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Occupation

MOST_WORDS_BETWEEN = 4
_LONGEST = 600
_MOST_PLACINGS = 200
_WELL_FORMED = re.compile(r"(?:[^()|]|\([^()]+\))+")
_PLURAL = re.compile("(?<=[aeiou][nr])es$")
_PART = re.compile(r"\(([^()]*)\)|([^()\s]+)")

# Every part is needed. A part is a choice of options, and an option one word or more.
Deed = Sequence[Sequence[tuple[str, ...]]]


class Roots:
    """Where each root stands in a sentence, given as its folded words."""

    def __init__(self, spelt: Sequence[str], language: str) -> None:
        self.language = language
        self.places: dict[str, list[int]] = defaultdict(list)
        self._content = [place for place, word in enumerate(spelt) if word not in stop_words()]
        for number, place in enumerate(self._content):
            self.places[root(spelt[place], language)].append(number)

    def find(self, deed: Deed) -> list[int]:
        """The places in the sentence of the deed's words where they stand closest, if close."""
        options = [[o for o in part if all(map(self.places.__contains__, o))] for part in deed]
        best: list[int] = []
        for chosen in product(*options):
            roots = sorted({each for option in chosen for each in option})
            for numbers in islice(product(*map(self.places.__getitem__, roots)), _MOST_PLACINGS):
                is_close = max(numbers) - min(numbers) < len(numbers) + MOST_WORDS_BETWEEN
                if (
                    is_close
                    and len(roots) >= len(deed)
                    and (not best or _gap(numbers) < _gap(best))
                ):
                    best = sorted(numbers)
        return [self._content[number] for number in best]


def places_of(lexicon: Lexicon, concept: Concept, sentence: Roots) -> Iterator[list[int]]:
    """The words of each of the skill's deeds that the sentence holds."""
    index = _deeds(lexicon, concept, sentence.language)
    for deed in {id(d): d for each in index.keys() & sentence.places for d in index[each]}.values():
        if places := sentence.find(deed):
            yield places


@per_lexicon(maxsize=4096)
def vocabulary_of(lexicon: Lexicon, concept: Concept, language: str) -> frozenset[str]:
    return roots_in(concept, language)


def roots_in(concept: Concept, language: str) -> frozenset[str]:
    """The roots of every word in the skill's labels and deeds."""
    labels = [name.text for name in concept.names if name.language == language]
    spelt = words(" ".join([*labels, concept.deeds.get(language, "")]))
    return frozenset(root(word, language) for word in spelt if word not in stop_words())


def deeds_in(
    lexicon: Lexicon, occupation: Occupation, sentence: Roots
) -> Iterator[tuple[Concept, list[int]]]:
    """`places_of` for all the skills of an occupation at once."""
    index, roots = _usual_deeds(lexicon, occupation, sentence.language), set(sentence.places)
    for openers, concept, deed in (each for key in sentence.places for each in index.get(key, ())):
        if not openers.isdisjoint(roots) and (places := sentence.find(deed)):
            yield concept, places


@per_lexicon(maxsize=256)
def _usual_deeds(
    lexicon: Lexicon, occupation: Occupation, language: str
) -> dict[str, list[tuple[frozenset[str], Concept, Deed]]]:
    """By a root that each needs, and with the roots of which it needs another."""
    index: dict[str, list[tuple[frozenset[str], Concept, Deed]]] = defaultdict(list)
    for concept in map(lexicon.concepts.__getitem__, occupation.shares):
        for key, deeds in _deeds(lexicon, concept, language).items():
            index[key] += [(frozenset(o[0] for o in deed[0]), concept, deed) for deed in deeds]
    return dict(index)


def split_deeds(text: str) -> list[str]:
    return list(filter(None, map(one_line, re.split("[;\n]", text))))


def is_well_formed(deed: str) -> bool:
    return len(deed) <= _LONGEST and bool(_WELL_FORMED.fullmatch(deed) and words(deed))


@lru_cache(maxsize=100_000)
def root(word: str, language: str) -> str:
    """A Spanish plural goes first, or "albaranes" would keep what "albarán" loses as a verb."""
    if language == "es":
        word = _PLURAL.sub("", word)
    return singular(stem(word, language), language)


def _gap(numbers: Sequence[int]) -> int:
    return max(numbers) - min(numbers) - len(numbers)


@per_lexicon(maxsize=4096)
def _deeds(lexicon: Lexicon, concept: Concept, language: str) -> dict[str, list[Deed]]:
    """By a root that each needs. They are read when first wanted, since most never are."""
    index: dict[str, list[Deed]] = defaultdict(list)
    for text in concept.deeds.get(language, "").split(";"):
        parts = [choice or word for choice, word in _PART.findall(text)]
        deed = [_options(part, language) for part in parts if part not in stop_words()]
        if deed and all(deed):
            for option in deed[-1]:
                index[option[0]].append(deed)
    return dict(index)


def _options(choice: str, language: str) -> list[tuple[str, ...]]:
    """An acronym that is spelt like a stop word cannot be found: "OR", "A&E"."""
    options = (
        tuple(root(word, language) for word in words(option) if word not in stop_words())
        for option in choice.split("|")
        if stop_words().isdisjoint(words(" ".join(filter(str.isupper, option.split()))))
    )
    return list(filter(None, options))
