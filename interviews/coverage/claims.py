"""Which words of a sentence are not the person's own claim: denials, wishes and other people."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from interviews.coverage.sentences import (
    Sentence,
    function_words,
    is_plural_title,
    is_title,
    is_year,
    wrapper_words,
)
from interviews.coverage.vocabulary import phrases, terms

_LONGEST_DESCRIPTION = 4


def disclaimed(sentence: Sentence, labels: Sequence[range] = ()) -> set[int]:
    """The places of all that is denied, wished for or unfinished.

    A cue within one of the `labels` is part of a skill's name, as in "machine learning".
    """
    harmless = [*labels, *sentence.find(phrases("harmless"))]

    def cues(name: str) -> Iterator[range]:
        for cue in sentence.find(phrases(name)):
            if not any(cue != span and set(cue) <= set(span) for span in harmless):
                yield cue

    places: set[int] = set()
    for cue in (*cues("denials"), *cues("wishes"), *cues("other_subjects")):
        places.update(_scope(sentence, cue, crosses_commas=True))
    for cue in cues("brief_denials"):
        places.update(_scope(sentence, cue, crosses_commas=False))
    for cue in cues("unfinished"):
        places.update(_item_before(sentence, cue.start), _rest(sentence, cue, crosses_commas=False))
    for cue in cues("beginnings"):
        rest = _rest(sentence, cue, crosses_commas=False)
        if terms("courses").intersection(sentence.phrase(rest)):
            places.update(rest)
    for cue in cues("other_senses"):
        places.update(cue)
    return places


def about_others(sentence: Sentence) -> set[int]:
    """The places of the words that describe other people, groups or companies."""
    places: set[int] = set()
    for place, word in enumerate(sentence.words):
        is_person = is_title(word) or is_plural_title(word)
        if not (is_person or word in terms("groups")) or not _is_head(sentence, place):
            continue
        span = _description(sentence, place)
        if is_title(word) and _is_own_title(sentence, span):
            continue
        places.update(span if is_person else set(span) - {place})
        if _is_the_doer(sentence, span):
            deed = _rest(sentence, range(span.stop, span.stop + 1), crosses_commas=False)
            places.update(takewhile(lambda at: not _is_speaker(sentence, at), deed))
    return places


def _scope(sentence: Sentence, cue: range, *, crosses_commas: bool) -> range:
    """A cue with nothing after it looks back: "SAP (no experience yet)"."""
    rest = _rest(sentence, cue, crosses_commas=crosses_commas)
    own_phrase = takewhile(
        lambda place: not sentence.opens_phrase(place) or ":" in sentence.gap(place),
        range(cue.stop, rest.stop),
    )
    if not all(_is_filler(sentence.word(place)) for place in own_phrase):
        return rest
    before = _item_before(sentence, cue.start)
    return range(before.start, _rest(sentence, cue, crosses_commas=not before).stop)


def _rest(sentence: Sentence, cue: range, *, crosses_commas: bool) -> range:
    """From the cue to the end of its clause or bracket, or to a "but"."""
    depth = 0
    for place in range(cue.stop, len(sentence)):
        gap = sentence.gap(place)
        depth += gap.count("(") - gap.count(")")
        ends_item = "," in gap and (not crosses_commas or _is_new_statement(sentence, place))
        is_joined = sentence.before(place) in terms("conjunctions")
        turns = sentence.word(place) in terms("turns") or (
            is_joined and _is_speaker(sentence, place)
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


def _is_head(sentence: Sentence, place: int) -> bool:
    """The noun of "team leadership" is not "team", nor that of "cierre contable" "contable"."""
    if sentence.language != "en":
        is_after_a_word = bool(sentence.before(place)) and sentence.is_content(place - 1)
        return not is_after_a_word or sentence.is_verb(place - 1)
    after = place + 1
    if sentence.opens_item(after) or not sentence.is_content(after):
        return True
    return sentence.word(after).endswith("ed") or sentence.word(after) in terms("verbs")


def _description(sentence: Sentence, noun: int) -> range:
    """A noun with the words that say what kind it is."""
    start = _first_modifier(sentence, noun) if sentence.language == "en" else noun
    stop = noun + 1
    if sentence.language == "en" and sentence.word(stop) not in terms("of"):
        return range(start, stop)
    while stop - noun <= _LONGEST_DESCRIPTION and not sentence.opens_phrase(stop):
        is_joined = sentence.word(stop) in terms("conjunctions") and _is_a_name(sentence, stop + 1)
        if not (_describes(sentence, stop) or sentence.word(stop) in terms("of") or is_joined):
            break
        stop += 1
    return range(start, stop)


def _first_modifier(sentence: Sentence, noun: int) -> int:
    """Reaches over a list, as in "Java, Go and Rust engineers"."""
    start = noun
    is_a_list = False
    while start and noun - start < _LONGEST_DESCRIPTION * (1 + is_a_list):
        is_joined = start < noun and sentence.before(start) in terms("conjunctions")
        is_a_list |= is_joined
        previous = start - 1 - is_joined
        if sentence.opens_phrase(start) and not (is_a_list and sentence.gap(start) == ", "):
            break
        is_a_field = sentence.word(previous).endswith("ing") and is_title(sentence.word(noun))
        if not (_describes(sentence, previous) or (is_a_field and sentence.is_content(previous))):
            break
        start = previous
    return start


def _describes(sentence: Sentence, place: int) -> bool:
    if sentence.word(place) in terms("plain_verbs") and not sentence.before(place):
        return False
    is_a_noun = sentence.word(place).endswith("ing") and not sentence.opens_phrase(place)
    return sentence.is_content(place) and (is_a_noun or not sentence.is_verb(place))


def _is_a_name(sentence: Sentence, place: int) -> bool:
    return place < len(sentence) and sentence.written(place)[0].isupper()


def _is_own_title(sentence: Sentence, span: range) -> bool:
    place = span.start
    if terms("never_own_titles").intersection(sentence.phrase(span)):
        return False
    article = sentence.before(place) if sentence.before(place) in terms("articles") else ""
    place -= bool(article)
    before = sentence.before(place)
    if not before or _ends_a_period(before):
        return not article or article in terms("indefinite_articles")
    if before in terms("conjunctions"):
        return terms("links_to_someone").isdisjoint(sentence.words[:place])
    if sentence.words[max(place - 2, 0) : place] in phrases("own_title_cues"):
        return True
    return (before,) in phrases("own_title_cues")


def _ends_a_period(word: str) -> bool:
    """Many CVs put the dates first: "2020 - 2023 Mozo de almacén"."""
    return is_year(word) or word in terms("open_ends")


def _is_the_doer(sentence: Sentence, span: range) -> bool:
    """True of "the manager ran payroll" and "the team that built it"."""
    if sentence.following(span) in terms("relatives"):
        return True
    is_definite = sentence.before(span.start) in terms("definite_determiners")
    return is_definite and not sentence.before(span.start - 1) and bool(sentence.following(span))


def _is_speaker(sentence: Sentence, place: int) -> bool:
    is_first_person = place < len(sentence) and sentence.written(place).endswith(("é", "í"))
    return is_first_person or sentence.word(place) in terms("speaker")
