"""Which words of a sentence are denied, only wished for, unfinished or another person's."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from skillmemory.language.sentences import Sentence, function_words, wrapper_words
from skillmemory.language.word_lists import phrases, terms


def disclaimed(sentence: Sentence, labels: Sequence[range] = ()) -> set[int]:
    """The places of all that is denied, wished for or unfinished.

    A cue within one of the `labels` is part of a skill's name, as in "machine learning".
    """
    cues = partial(_cues, sentence, labels)
    places = denied(sentence, labels)
    for cue in (*cues("wishes"), *cues("other_subjects")):
        places.update(_scope(sentence, cue, crosses_commas=True))
    for cue in cues("unfinished"):
        places.update(
            _item_before(sentence, cue.start), rest_of_clause(sentence, cue, crosses_commas=False)
        )
    for cue in cues("beginnings"):
        rest = rest_of_clause(sentence, cue, crosses_commas=False)
        if terms("courses").intersection(sentence.phrase(rest)):
            places.update(rest)
    for cue in cues("other_senses"):
        places.update(cue)
    return places


def denied(sentence: Sentence, labels: Sequence[range] = ()) -> set[int]:
    """Only what is plainly denied. In a posting, what is wished for is wanted."""
    places: set[int] = set()
    for cue in _cues(sentence, labels, "denials"):
        places.update(_scope(sentence, cue, crosses_commas=True))
    for cue in _cues(sentence, labels, "brief_denials"):
        places.update(_scope(sentence, cue, crosses_commas=False))
    return places


def _cues(sentence: Sentence, labels: Sequence[range], name: str) -> Iterator[range]:
    for cue in sentence.find(phrases(name)):
        harmless = (*labels, *sentence.find(phrases("harmless")))
        if not any(cue != span and set(cue) <= set(span) for span in harmless):
            yield cue


def _scope(sentence: Sentence, cue: range, *, crosses_commas: bool) -> range:
    """A cue with nothing after it looks back: "SAP (no experience yet)"."""
    rest = rest_of_clause(sentence, cue, crosses_commas=crosses_commas)
    own_phrase = takewhile(
        lambda place: not sentence.opens_phrase(place) or ":" in sentence.gap(place),
        range(cue.stop, rest.stop),
    )
    if not all(_is_filler(sentence.word(place)) for place in own_phrase):
        return rest
    before = _item_before(sentence, cue.start)
    return range(before.start, rest_of_clause(sentence, cue, crosses_commas=not before).stop)


def rest_of_clause(sentence: Sentence, cue: range, *, crosses_commas: bool) -> range:
    """From the cue to the end of its clause or bracket, or to a "but"."""
    depth = 0
    for place in range(cue.stop, len(sentence)):
        gap = sentence.gap(place)
        depth += gap.count("(") - gap.count(")")
        ends_item = "," in gap and (not crosses_commas or _is_new_statement(sentence, place))
        is_joined = sentence.before(place) in terms("conjunctions")
        turns = sentence.word(place) in terms("turns") or (
            is_joined and is_speaker(sentence, place)
        )
        if depth < 0 or ends_item or turns or sentence.opens_clause(place):
            return range(cue.start, place)
    return range(cue.start, len(sentence))


def _is_new_statement(sentence: Sentence, place: int) -> bool:
    """ "..., comfortable with Docker" is one, unless an "or" shows that the list goes on."""
    word = sentence.word(place)
    is_praise = word in wrapper_words() and sentence.is_content(place)
    goes_on = not terms("alternatives").isdisjoint(sentence.words[place:])
    return word in terms("statement_openers") or (is_praise and not goes_on)


def _item_before(sentence: Sentence, stop: int) -> range:
    """The nearest list item that names something."""
    names_something = False
    for place in reversed(range(stop)):
        if sentence.word(place) in terms("turns"):
            return range(place, stop)
        names_something |= not _is_filler(sentence.word(place))
        gap = sentence.gap(place)
        if ";" in gap or (names_something and ("," in gap or sentence.opens_clause(place))):
            return range(place, stop)
    return range(0 if names_something else stop, stop)


def _is_filler(word: str) -> bool:
    listed = (function_words(), wrapper_words(), terms("fillers"))
    return word.isdigit() or any(word in words for words in listed)


def is_speaker(sentence: Sentence, place: int) -> bool:
    is_first_person = place < len(sentence) and sentence.written(place).endswith(("é", "í"))
    return is_first_person or sentence.word(place) in terms("speaker")
