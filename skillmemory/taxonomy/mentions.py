"""Find the taxonomy's skills in running text."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from skillmemory.language.folding import Token, tokens, words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.vocabulary import LANGUAGES, stop_words
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.lexicon import Concept, Entry, Lexicon, Name

_LONGEST_LABEL = 7
_LONGEST_ACRONYM = 4
_CONJUNCTIONS = frozenset(("and", "y"))
_PHRASE_BREAKS = frozenset(",;:!?()[]|•·\n")


@dataclass(frozen=True)
class Mention:
    concept: Concept
    name: Name
    start: int
    end: int


def find_mentions(text: str, language: str, lexicon: Lexicon) -> list[Mention]:
    """The longest label at each place, left to right. The caller judges everyday words."""
    found = tokens(text)
    sieve = _sieve(lexicon, language)
    mentions: list[Mention] = []
    for place, token in enumerate(found):
        if mentions and token.start < mentions[-1].end:
            continue
        window = found[place : place + _LONGEST_LABEL]
        for size in range(sieve.reach(_phrase(text, window)), 0, -1):
            if entry := _entry(text, window[:size], language, lexicon):
                mentions.append(Mention(*entry, token.start, window[size - 1].end))
                break
    return mentions


class _Sieve:
    """Rules out most runs of words cheaply, so that few are looked up in every inflection."""

    def __init__(self, lexicon: Lexicon, language: str) -> None:
        names = [name for concept in lexicon.concepts.values() for name in concept.names]
        spellings = [words(name.text) for name in names]
        self._keys = sorted(map("".join, spellings))
        labels_by_form: dict[str, set[int]] = defaultdict(set)
        for number, (name, spelt) in enumerate(zip(names, spellings, strict=True)):
            for word in spelt if name.language == language else ():
                labels_by_form[stem(word, language)].add(number)
                labels_by_form[singular(word, language)].add(number)
        self._labels_with = lru_cache(maxsize=20_000)(
            partial(_labels_with, labels_by_form, language)
        )

    def reach(self, phrase: Iterator[str]) -> int:
        """How many of these words could still belong to one label."""
        key = next(phrase)
        labels = frozenset() if key in stop_words() else self._labels_with(key)
        size = 1
        for word in phrase:
            key += word
            if labels and word not in stop_words():
                labels &= self._labels_with(word)
            if not labels and not self._starts_a_label(key):
                break
            size += 1
        return size

    def _starts_a_label(self, key: str) -> bool:
        place = bisect_left(self._keys, key)
        return place < len(self._keys) and self._keys[place].startswith(key)


def _labels_with(by_form: dict[str, set[int]], language: str, word: str) -> frozenset[int]:
    forms = (stem(word, language), singular(word, language))
    return frozenset(label for form in forms for label in by_form.get(form, ()))


_sieve = lexicon_index(_Sieve, [(language,) for language in LANGUAGES])


def _phrase(text: str, window: Sequence[Token]) -> Iterator[str]:
    """The words up to the first punctuation that ends a phrase."""
    end = window[0].start
    for token in window:
        between = text[end : token.start]
        if between != " " and (". " in between or not _PHRASE_BREAKS.isdisjoint(between)):
            return
        yield token.word
        end = token.end


def _entry(text: str, run: Sequence[Token], language: str, lexicon: Lexicon) -> Entry | None:
    spelt = [token.word for token in run]
    written = text[run[0].start : run[-1].end]
    if (entry := lexicon.by_label("".join(spelt))) and _is_written_as(entry[1], written, spelt):
        return entry
    if spelt[0] in stop_words() or spelt[-1] in stop_words():
        return None
    entry = lexicon.by_inflection(spelt, language)
    return entry if entry and not _spans_two_things(entry[1], spelt) else None


def _spans_two_things(name: Name, spelt: Sequence[str]) -> bool:
    """ "Outreach and community" is not community outreach."""
    return not _CONJUNCTIONS.isdisjoint(spelt) and _CONJUNCTIONS.isdisjoint(words(name.text))


def _is_written_as(name: Name, written: str, spelt: Sequence[str]) -> bool:
    if name.text.isupper() and len(name.text) <= _LONGEST_ACRONYM and name.text.isalpha():
        return written.isupper() and " " not in written
    # "Permiso de" is not "permiso D+E".
    if spelt[1:] and spelt[-1] in stop_words() and spelt[-1] != words(name.text)[-1]:
        return False
    # "In design" is not InDesign, and "sales force" is not Salesforce.
    return " " not in written or len(spelt) <= len(words(name.text))
