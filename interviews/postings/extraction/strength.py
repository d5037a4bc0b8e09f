"""How plainly its own sentence asks for a name."""

from interviews.postings.extraction.cueing import is_cued
from interviews.postings.extraction.findings import Importance, Strength
from interviews.postings.extraction.naming import Name
from interviews.postings.extraction.phrases import SELF_CONTAINED, Phrase
from interviews.postings.extraction.pieces import has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.scope import Frame
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Concept

_SHORT_SENTENCE = 12


def strength_of(name: Name, reading: Reading) -> Strength:
    if name.kind == Kind.STUDY:
        return Strength.CUED if name.concept else Strength.WEAK
    if name.concept:
        return _of_a_label(name, name.concept, reading)
    return Strength.FAINT if name.kind == Kind.TRAIT else _of_a_phrase(name, reading)


def _of_a_label(name: Name, concept: Concept, reading: Reading) -> Strength:
    phrase, piece = name.phrase, reading.pieces[name.places.start]
    is_in_passing = _is_in_passing(phrase, reading)
    if name.kind in SELF_CONTAINED or reading.is_acronym(name.places):
        return Strength.CUED if is_cued(phrase, reading) else Strength.FAIR
    if phrase.scope.frame is Frame.EMPLOYER:
        return Strength.FAINT
    if _has_a_longer_object(name, concept, reading):
        return Strength.WEAK
    if is_cued(phrase, reading) and not (piece.is_everyday and is_in_passing):
        return Strength.CUED
    if piece.is_everyday and name.kind != Kind.EQUIPMENT:
        is_plain = _is_a_plain_item(name, reading) and not is_in_passing
        is_empty = reading.grammar.role_of(piece.word) is Role.GENERIC
        return Strength.FAIR if is_plain and not is_empty else Strength.WEAK
    return Strength.WEAK if piece.size == 1 and is_in_passing else Strength.FAIR


def _has_a_longer_object(name: Name, concept: Concept, reading: Reading) -> bool:
    """To "develop business requirements" is not business development."""
    verb = reading.pieces[name.places.start]
    if reading.grammar.is_head_first or verb.size == 1:
        return False
    return (
        reading.role(name.places.stop) in (Role.WORD, Role.GENERIC, Role.JOB)
        and reading.grammar.role_of(verb.word) is Role.VERB
        and not any(label.text.lower().startswith(verb.word) for label in concept.names)
    )


def _is_in_passing(phrase: Phrase, reading: Reading) -> bool:
    """True where a label only describes another word, or trails after the sentence's point."""
    head = reading.head(phrase.places)
    is_modifier = head.role is Role.WORD or head.word in reading.grammar.signals.empty_heads
    return is_modifier or phrase.is_complement or phrase.scope.frame is Frame.PROSE


def _is_a_plain_item(name: Name, reading: Reading) -> bool:
    is_in_a_clause = has_role(reading.pieces[: name.places.start], Role.VERB, Role.STOP)
    if name.phrase.is_listed:
        return name.kind == Kind.INTERPERSONAL or not is_in_a_clause
    is_short = len(reading.pieces) <= _SHORT_SENTENCE
    return is_short and name.places == name.phrase.places and not is_in_a_clause


def _of_a_phrase(name: Name, reading: Reading) -> Strength:
    phrase = name.phrase
    is_demanded = phrase.scope.importance is not Importance.DUTY
    if is_cued(phrase, reading):
        return Strength.CUED if is_demanded or name.kind == Kind.TOOL else Strength.WEAK
    if name.kind == Kind.LICENCE and phrase.is_listed and len(name.places) > 1:
        return Strength.FAIR
    if name.kind == Kind.TOOL and reading.product_count:
        return Strength.FAIR if phrase.scope.frame is Frame.LIST else Strength.WEAK
    is_cut = name.places.stop != phrase.places.stop
    if is_cut or phrase.is_complement or phrase.scope.frame not in (Frame.LIST, Frame.TASK):
        return Strength.FAINT
    if is_demanded and _is_a_listed_thing(name, reading):
        return Strength.FAIR
    return Strength.WEAK if _is_the_main_task(name, reading) else Strength.FAINT


def _is_a_listed_thing(name: Name, reading: Reading) -> bool:
    """True of a noun that has a short line of the requirements much to itself."""
    first, head = reading.pieces[name.places.start], reading.head(name.places)
    if first.role is Role.VERB or head.role in (Role.GENERIC, Role.JOB, Role.VERB):
        return False
    is_in_a_clause = has_role(reading.pieces[: name.places.start], Role.LEAD, Role.REQUIRED)
    goes_on = reading.role(name.places.stop) is Role.STOP
    is_short = len(reading.pieces) <= _SHORT_SENTENCE
    is_item = name.phrase.is_listed and _is_a_plain_item(name, reading)
    return is_short and is_item and not (is_in_a_clause or goes_on)


def _is_the_main_task(name: Name, reading: Reading) -> bool:
    if len(reading.content(name.places)) == 1:
        return False
    if reading.grammar.is_head_first:
        return True
    is_first = not reading.content(range(name.phrase.places.start))
    is_task = reading.grammar.is_task(reading.pieces[name.places.start].word)
    is_short = len(reading.pieces) <= _SHORT_SENTENCE
    return not name.is_tentative and (is_short or (is_first and is_task))
