"""Restate a sentence as the short phrases that name skills.

"Reconciled 40 supplier and bank accounts" holds "reconciled bank accounts", and "mantenimiento
preventivo y correctivo" holds "mantenimiento correctivo".
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from interviews.coverage.vocabulary import terms
from skillmemory.language.phrases import is_activity
from skillmemory.language.sentences import Sentence

_QUANTITY = re.compile(r"\d+[km+]?")
_MOST_ITEMS = 5
_LONGEST_ITEM = 5

Item = Sequence[int]


@dataclass(frozen=True, slots=True)
class Rephrasing:
    """Places in the sentence. `is_shared` when the head was written only for another item."""

    head: int
    rest: Item
    is_shared: bool = False


def rephrasings(sentence: Sentence) -> Iterator[Rephrasing]:
    for head in filter(sentence.is_content, range(len(sentence))):
        if sentence.language != "en" or _takes_an_object(sentence, head):
            yield from _with_objects(sentence, head)
        if sentence.language == "en" and _ends_an_item(sentence, head):
            yield from _with_modifiers(sentence, head)


def _takes_an_object(sentence: Sentence, place: int) -> bool:
    """In English, a verb, a noun with "of", or a word placed as only a verb can be."""
    before, after = sentence.before(place), sentence.word(place + 1)
    if sentence.is_verb(place):
        return before not in terms("determiners") or after == "of"
    if after in ("of", "for"):
        return after == "of" or sentence.word(place) in terms("takes_for")
    is_counted = after.isdigit() or after in terms("determiners")
    return is_counted or before in terms("speaker") or sentence.word(place) in terms("plain_verbs")


def _ends_an_item(sentence: Sentence, place: int) -> bool:
    return sentence.opens_item(place + 1) or not sentence.is_content(place + 1)


def _with_objects(sentence: Sentence, head: int) -> Iterator[Rephrasing]:
    for start in _object_starts(sentence, head):
        items = _items_from(sentence, start)
        for number, item in enumerate(items):
            for rest in _shortenings(sentence, item):
                yield Rephrasing(head, rest, is_shared=number > 0)
        if sentence.language == "en" and items[1:] and items[-1][1:]:
            yield from (Rephrasing(head, (*item[-1:], items[-1][-1])) for item in items[:-1])


def _object_starts(sentence: Sentence, head: int) -> Iterator[int]:
    """Right after the head, and after the verbs that share its object: "hired and trained"."""
    place = head + 1
    if not sentence.opens_item(place):
        yield place
    if not _is_action(sentence, head):
        return
    for _ in range(_MOST_ITEMS):
        is_joined = sentence.word(place) in terms("conjunctions")
        place += is_joined
        is_listed = is_joined or (place < len(sentence) and sentence.gap(place).strip() in ",&/")
        if not (is_listed and _is_action(sentence, place)):
            return
        if not is_joined and not sentence.opens_item(place):
            return
        place += 1
        if not sentence.opens_item(place):
            yield place


def _is_action(sentence: Sentence, place: int) -> bool:
    word = sentence.word(place)
    return (
        sentence.is_verb(place)
        or is_activity(word, sentence.language)
        or word in terms("plain_verbs")
    )


def _items_from(sentence: Sentence, start: int) -> list[Item]:
    """The objects that start here. A comma joins them only in a list closed by "and"."""
    items: list[Item] = []
    closed = 1
    link = sentence.word(start) if sentence.word(start) in terms("object_links") else None
    place = start
    is_joined = False
    while len(items) < _MOST_ITEMS:
        item, place = _item_from(sentence, place + (sentence.word(place) == link))
        if not item or (items and _starts_another_duty(sentence, item)):
            break
        items.append(item)
        closed = len(items) if is_joined else closed
        mark = sentence.gap(place).strip()
        has_conjunction = sentence.word(place) in terms("conjunctions") and mark in ("", ",")
        is_joined = has_conjunction or mark in ("&", "/")
        if not is_joined and mark != ",":
            break
        place += has_conjunction
    return items[:closed]


def _item_from(sentence: Sentence, start: int) -> tuple[Item, int]:
    """The content words of one noun phrase, and the place where it stops."""
    item: list[int] = []
    place = start
    while place < len(sentence) and len(item) < _LONGEST_ITEM:
        word = sentence.word(place)
        is_in_a_number = word.isdigit() and sentence.gap(place) == ","
        if place > start and sentence.opens_item(place) and not is_in_a_number:
            break
        if word == "s":
            item.clear()  # What came before was the owner: "the director's diary".
        elif not _is_skipped(sentence, place, is_first=not item):
            if not sentence.is_content(place) or (item and _is_a_new_verb(sentence, place)):
                break
            item.append(place)
        place += 1
    return item, place


def _is_skipped(sentence: Sentence, place: int, *, is_first: bool) -> bool:
    word = sentence.word(place)
    if is_first:
        is_a_lead = word in terms("determiners") or word in terms("of") or sentence.is_adverb(place)
        return is_a_lead or bool(_QUANTITY.fullmatch(word))
    return sentence.language != "en" and (word in terms("of") or word in terms("articles"))


def _is_a_new_verb(sentence: Sentence, place: int) -> bool:
    is_last_noun = sentence.word(place).endswith("ing") and sentence.opens_item(place + 1)
    is_adjective = sentence.word(place).endswith("ed") and not _ends_an_item(sentence, place)
    return sentence.is_verb(place) and not (is_last_noun or is_adjective)


def _starts_another_duty(sentence: Sentence, item: Item) -> bool:
    if sentence.is_verb(item[0]):
        return True
    return sentence.language != "en" and len(item) > 1 and _is_action(sentence, item[0])


def _shortenings(sentence: Sentence, item: Item) -> Iterator[Item]:
    """An object keeps its noun, and may lose modifiers unless they decide what the noun means."""
    is_english = sentence.language == "en"
    noun, modifiers = (item[-1], item[:-1]) if is_english else (item[0], item[1:])
    is_vague = modifiers and sentence.word(noun) in terms("vague_nouns")
    for size in (2, 1) if is_vague else (2, 1, 0):
        for kept in combinations(modifiers, size):
            yield (*kept, noun) if is_english else (noun, *kept)


def _with_modifiers(sentence: Sentence, head: int) -> Iterator[Rephrasing]:
    """English puts them first: "unit and integration testing"."""
    own = _item_before(sentence, head) if not sentence.opens_item(head) else ()
    yield from (Rephrasing(head, own[-size:]) for size in (1, 2) if len(own) >= size)
    start = own[0] if own else 0
    for number in range(_MOST_ITEMS):
        is_joined = sentence.word(start - 1) in terms("conjunctions")
        marks = ("&", "/", ",") if number else ("&", "/")
        if not start or not (is_joined or sentence.gap(start).strip() in marks):
            return
        if not (item := _item_before(sentence, start - is_joined)):
            return
        yield Rephrasing(head, item, is_shared=True)
        start = item[0]


def _item_before(sentence: Sentence, stop: int) -> Item:
    start = stop
    while stop - start < _LONGEST_ITEM and sentence.is_content(start - 1):
        is_verb = sentence.is_verb(start - 1) and not sentence.before(start - 1)
        if (start < stop and sentence.opens_item(start)) or is_verb:
            break
        start -= 1
    return range(start, stop)
