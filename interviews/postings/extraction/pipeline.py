"""Read a posting sentence by sentence, and place each finding in its text."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from interviews.postings.extraction.alternatives import find_alternatives
from interviews.postings.extraction.choosing import best_apart
from interviews.postings.extraction.conditions import Stated, find_conditions
from interviews.postings.extraction.findings import Condition, Wanted
from interviews.postings.extraction.levels import levels_of
from interviews.postings.extraction.passages import Passage, Posting
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.scorer import score
from interviews.postings.extraction.sections import PlacedSentence
from interviews.postings.extraction.suggesting import Name
from interviews.postings.extraction.titles import occupations_wanted, placed
from skillmemory.language.folding import words
from skillmemory.language.wrappers import readings
from skillmemory.taxonomy.kinds import Kind

_LONGEST_QUOTE = 240


def read_posting(posting: Posting) -> Iterator[Wanted | Condition]:
    suggested, groups = list(posting.suggestions()), count(1)
    scores = iter(score([each for _, names in suggested for each in names.values()]))
    in_title = list(occupations_wanted(posting.title, posting.trade))
    for passage, names in suggested:
        chosen = best_apart(dict(zip(names, islice(scores, len(names)), strict=True)))
        found = _skills(list(chosen), list(chosen.values()), passage, groups)
        if passage.is_title:
            in_title += found
        else:
            yield from found
    yield from placed(in_title, posting.title, posting.text)
    for passage in posting.passages:
        for stated in find_conditions(passage.reading, passage.phrases):
            yield _condition(stated, passage.reading, passage.sentence)


def _skills(
    names: Sequence[Name], scores: Sequence[float], passage: Passage, groups: Iterator[int]
) -> Iterator[Wanted]:
    reading = passage.reading
    group_of: dict[int, int] = {}
    for options in find_alternatives(names, reading):
        group_of |= dict.fromkeys(options, next(groups))
    for number, (name, level) in enumerate(zip(names, levels_of(names, reading), strict=True)):
        start, end, own_level = _unwrapped(name, reading)
        yield Wanted(
            text=reading.text[start:end],
            start=passage.sentence.start + start,
            end=passage.sentence.start + end,
            quote=_quote(reading.text, start, end),
            importance=str(name.phrase.scope.importance),
            kind=str(name.kind),
            concept=name.concept,
            level=str(level or own_level),
            group=group_of.get(number),
            score=scores[number],
        )


def _unwrapped(name: Name, reading: Reading) -> tuple[int, int, str]:
    """A label may carry its own wrapper, as "communication skills" does."""
    start, written = reading.pieces[name.places.start].start, reading.written(name.places)
    if name.concept and " " in written:
        for bare in reversed(readings(written)[1:]):
            found = reading.lexicon.find(bare.text)
            is_same = found and found.concept is name.concept
            if is_same and not _needs_its_verb(bare.text, written, name):
                start += written.index(bare.text)
                return start, start + len(bare.text), bare.level
    return start, start + len(written), ""


def _needs_its_verb(bare: str, written: str, name: Name) -> bool:
    """One everyday word says too little: "caja" for "manejo de caja"."""
    if not name.concept or name.kind not in (Kind.PRACTICE, Kind.EQUIPMENT) or " " in bare:
        return False
    is_everyday = any(n.is_everyday and words(n.text) == words(bare) for n in name.concept.names)
    return is_everyday and not written.startswith(bare)


def _condition(stated: Stated, reading: Reading, sentence: PlacedSentence) -> Condition:
    start = reading.pieces[stated.places.start].start
    written = reading.written(stated.places)[:_LONGEST_QUOTE]
    return Condition(
        kind=stated.kind.value,
        text=written,
        start=sentence.start + start,
        end=sentence.start + start + len(written),
        quote=_quote(reading.text, start, start + len(written)),
        importance=stated.importance.value,
        minimum=stated.minimum,
        or_equivalent=stated.or_equivalent,
    )


def _quote(sentence: str, start: int, end: int) -> str:
    """The sentence, or as many whole words around the finding as fit."""
    if len(sentence) <= _LONGEST_QUOTE:
        return sentence
    spare = max(_LONGEST_QUOTE - (end - start), 0)
    left = max(min(start - spare // 2, len(sentence) - _LONGEST_QUOTE), 0)
    right = left + _LONGEST_QUOTE
    if left:
        left = sentence.find(" ", left, start) + 1 or start
    if right < len(sentence):
        right = max(sentence.rfind(" ", end, right + 1), end)
    return sentence[left:right]
