"""Which words of a sentence describe other people, and so are not the person's own claim."""

from itertools import takewhile

from interviews.coverage.sentences import is_plural_title, is_title
from interviews.coverage.vocabulary import phrases, terms
from skillmemory.language.denials import is_speaker, rest_of_clause
from skillmemory.language.sentences import Sentence, is_year

_LONGEST_DESCRIPTION = 4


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
            deed = rest_of_clause(sentence, range(span.stop, span.stop + 1), crosses_commas=False)
            places.update(takewhile(lambda at: not is_speaker(sentence, at), deed))
    return places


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
