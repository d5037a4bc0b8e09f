"""Check a required level of education, on the ISCED scale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import takewhile

from interviews.coverage.sightings import Statement
from interviews.coverage.verdicts import ConditionCheck
from interviews.coverage.vocabulary import meanings, phrases, terms
from interviews.cvs.reading.dates import find_period
from interviews.postings.conditions.subjects import options_of, takes_students
from skillmemory.language.inflection import stem
from skillmemory.language.sentences import Sentence
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions

_HIGHER_EDUCATION, BACHELOR = 5, 6


@dataclass(frozen=True)
class Degree:
    level: int
    is_finished: bool
    statement: Statement


def check_degree(
    statements: Sequence[Statement],
    text: str,
    minimum: int | None,
    or_equivalent: bool,
    today: date,
    lexicon: Lexicon,
) -> ConditionCheck:
    held = sorted(_degrees(statements, today), key=lambda degree: -degree.level)
    if not held:
        return ConditionCheck(None)
    wanted = minimum or min((level for _, level in _named(_plain(text), True)), default=0)
    enough = [degree for degree in held if degree.level >= wanted]
    for degree in enough:
        # With no level named, as in "título de enfermería", only a university's is surely enough.
        is_sure = wanted or (degree.level >= BACHELOR and field_of(text))
        is_done = degree.is_finished or takes_students(text)
        if is_sure and is_done and _is_in_the_field(degree, text, lexicon):
            return ConditionCheck(True, degree.statement.passage.quote)
    is_open = (
        enough or or_equivalent or takes_students(text) or _has_unread_studies(statements, held)
    )
    return ConditionCheck(None if is_open else False, (enough or held)[0].statement.passage.quote)


def _degrees(statements: Sequence[Statement], today: date) -> Iterator[Degree]:
    for number, statement in enumerate(statements):
        passage, following = statement.passage, statements[number + 1 : number + 3]
        if passage.section == "heading":
            continue
        sentence = _plain(passage.text)
        is_a_study = passage.section == "education"
        is_listed = is_a_study or not passage.role
        for span, level in _named(sentence, is_a_study):
            opens = sentence.opens_phrase(span.start) or _is_said_to_be_held(sentence, span)
            if is_a_study or (is_listed and opens) or _is_said_to_be_held(sentence, span):
                yield Degree(level, _is_finished(statement, following, today), statement)


@lru_cache(maxsize=2048)
def _plain(text: str) -> Sentence:
    """Without full stops, so that "B.Sc." and "Ph.D." are single words."""
    return Sentence(text.replace(". ", " ").replace(".", ""), "en")


def _named(sentence: Sentence, is_a_study: bool) -> Iterator[tuple[range, int]]:
    """Some names mean a degree only among studies: "MS", "ESO", "Ingeniero"."""
    names = dict(meanings("degrees")) | (dict(meanings("doubtful_degrees")) if is_a_study else {})
    spans = list(sentence.find(names.keys() | phrases("not_degrees")))
    for number, span in enumerate(spans):
        is_the_field = number and not any(map(sentence.opens_phrase, range(1, span.start + 1)))
        is_option = sentence.before(span.start) in terms("conjunctions")
        if sentence.phrase(span) in names and (is_option or not is_the_field):
            yield span, int(names[sentence.phrase(span)][0])


def _is_said_to_be_held(sentence: Sentence, span: range) -> bool:
    return not terms("holding_words").isdisjoint(
        sentence.words[max(span.start - 3, 0) : span.start]
    )


def _is_finished(statement: Statement, following: Sequence[Statement], today: date) -> bool:
    """The dates, or a note such as "in progress", may be on the lines below."""
    for detail in (statement, *takewhile(_is_a_detail, following)):
        if detail.has_disclaimer:
            return False
        if period := find_period(detail.passage.text):
            return bool(period.end) and period.end <= today.isoformat()
    return True


def _is_a_detail(statement: Statement) -> bool:
    passage = statement.passage
    return passage.section == "education" and not any(_named(_plain(passage.text), True))


def field_of(text: str) -> set[str]:
    sentence = _plain(text)
    names = meanings("degrees").keys() | meanings("doubtful_degrees").keys()
    in_a_name = {place for span in sentence.find(names) for place in span}
    return {
        word
        for place, word in enumerate(sentence.words)
        if sentence.is_content(place) and place not in in_a_name
        if not takes_students(word)
    } - terms("degree_fillers")


def _is_in_the_field(degree: Degree, text: str, lexicon: Lexicon) -> bool:
    """True as well when the condition names no field."""
    fields = list(filter(None, map(field_of, options_of(text))))
    language = language_of(text)
    held = {stem(word, language) for word in degree.statement.sentence.words}
    if not fields or any(all(stem(word, language) in held for word in field) for field in fields):
        return True
    studied = {sighting.concept for sighting in degree.statement.sightings}
    studied.update(*[lexicon.implied_by(concept) for concept in studied])
    wanted = find_mentions(text, language, lexicon)
    return any(mention.concept in studied for mention in wanted)


def _has_unread_studies(statements: Sequence[Statement], held: Sequence[Degree]) -> bool:
    """A university beside no known degree may mean a title that the lists lack."""
    names_a_university = any(
        not terms("universities").isdisjoint(_plain(statement.passage.text).words)
        for statement in statements
        if statement.passage.section == "education"
    )
    return names_a_university and held[0].level < _HIGHER_EDUCATION
