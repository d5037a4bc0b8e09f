"""Tell a skill from the ordinary word that it is spelt like: Go, Excel, Spring, "limpieza"."""

from interviews.postings.extraction.labels import names_a_job
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.scope import Frame
from skillmemory.language.folding import words
from skillmemory.language.vocabulary import vocabulary
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind

_CERTAIN, _LIKELY, _POSSIBLE = 0.8, 0.5, 0.02
_NEIGHBOURHOOD = 4
_AFTER_A_VERB = (Role.PREPOSITION, Role.STOP, Role.LINK)
_QUALIFYING = (Role.LEAD, Role.LEVEL)
_INTRODUCING = (Role.REQUIRED, Role.PREFERRED, Role.LEVEL)


def is_meant(place: int, phrase: Phrase, reading: Reading) -> bool:
    """Whether the posting asks for the skill that the piece at this place is a label of."""
    piece = reading.pieces[place]
    if phrase.scope.frame is Frame.EMPLOYER and not _is_the_employers_trade(piece, reading):
        return False
    if piece.kind in PRODUCT_KINDS:
        return not (piece.is_everyday or _is_a_letter(piece)) or _is_product(place, phrase, reading)
    if reading.is_in_a_foreign_run and piece.size == 1 and not reading.is_capitalised(piece):
        return False
    if piece.kind == Kind.LANGUAGE and _is_nationality(place, phrase, reading):
        return False
    if _is_job_title(place, reading):
        return reading.is_led(range(place, place + 1))
    if piece.is_everyday:
        return _is_subject(piece, phrase, reading)
    return phrase.scope.frame is Frame.LIST or (piece.odds or 1) > _POSSIBLE


def _is_the_employers_trade(piece: Piece, reading: Reading) -> bool:
    """Blurb counts when it lists the tools in use, or the tagger is certain."""
    if piece.kind in PRODUCT_KINDS:
        named = filter(reading.is_plainly_a_product, reading.pieces)
        return sum(map(reading.is_capitalised, named)) > 1
    return (piece.odds or 0) > _CERTAIN and not piece.is_everyday


def _is_nationality(place: int, phrase: Phrase, reading: Reading) -> bool:
    """True in "French polishing" and "mercado alemán"."""
    noun = place - 1 if reading.grammar.is_head_first else place + 1
    if noun not in phrase.places or reading.role(noun) not in (Role.WORD, Role.GENERIC):
        return False
    is_new_item = reading.is_capitalised(reading.pieces[max(place, noun)])
    wrappers = vocabulary(reading.grammar.language).language_wrappers
    return not is_new_item and (reading.pieces[noun].word,) not in wrappers


def _is_job_title(place: int, reading: Reading) -> bool:
    """Some labels, such as "line cook", name the person who has the skill."""
    if reading.pieces[place].kind in (Kind.LICENCE, Kind.TRAIT, Kind.INTERPERSONAL):
        return False
    return names_a_job(words(reading.written(range(place, place + 1))), reading.grammar)


def _is_a_letter(piece: Piece) -> bool:
    return piece.end - piece.start == 1


def _is_product(place: int, phrase: Phrase, reading: Reading) -> bool:
    piece = reading.pieces[place]
    has_company, is_alone = _has_company(place, reading), _is_alone(piece, phrase, reading)
    if _is_a_season(place, phrase, reading):
        return False
    if (_is_a_letter(piece) and not is_alone) or _ends_another_name(place, phrase, reading):
        return has_company
    if reading.is_capitalised(piece):
        return has_company or phrase.is_listed or (piece.odds or is_alone) > _LIKELY
    if _reads_as_a_word(place, reading):
        return has_company and len(phrase.places) == 1
    return is_alone and _is_asked_for(place, phrase, reading)


def _has_company(place: int, reading: Reading) -> bool:
    around = reading.pieces[max(place - _NEIGHBOURHOOD, 0) : place + _NEIGHBOURHOOD]
    others = [other for other in around if other is not reading.pieces[place]]
    return any(map(reading.is_plainly_a_product, others))


def _is_alone(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    others = _others(piece, phrase, reading)
    return all(other.role is Role.GENERIC or other.kind in PRODUCT_KINDS for other in others)


def _ends_another_name(place: int, phrase: Phrase, reading: Reading) -> bool:
    """True in "Patient Access" and "Main Office"."""
    before = reading.pieces[place - 1]
    is_plain = place - 1 in phrase.places and before.role in (Role.WORD, Role.GENERIC)
    return is_plain and not reading.grammar.is_head_first and reading.is_capitalised(before)


def _is_a_season(place: int, phrase: Phrase, reading: Reading) -> bool:
    """True of "start in Spring 2027", but not of "experience with Excel 2019"."""
    has_year = reading.role(place + 1) is Role.NUMBER and len(reading.pieces[place + 1].word) == 4
    return has_year and not phrase.is_listed


def _reads_as_a_word(place: int, reading: Reading) -> bool:
    """True of "teams" in lower case, and of the verb in "Excel in a busy office"."""
    if place == 0:
        return reading.role(1) in _AFTER_A_VERB
    is_common = reading.grammar.role_of(reading.pieces[place].word) is not Role.WORD
    return is_common and not reading.is_shouted


def _is_asked_for(place: int, phrase: Phrase, reading: Reading) -> bool:
    """Where a capital cannot tell, the words around must."""
    is_led = reading.role(place - 2) is Role.LEAD or reading.role(place + 1) in _QUALIFYING
    is_bare = len(phrase.places) == 1 and reading.role(place - 1) is not Role.LINK
    is_in_a_list = phrase.is_listed or _has_company(place, reading)
    has_no_case = place == 0 or reading.is_shouted
    return (
        is_led
        or reading.role(place - 1) in _INTRODUCING
        or (is_in_a_list and (is_bare or has_no_case))
    )


def _is_subject(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    """An everyday word counts where it is itself what the phrase is about."""
    if reading.written(phrase.places).isupper() and reading.is_capitalised(piece):
        return True
    if piece.kind == Kind.TRAIT:
        return _describes_the_candidate(piece, phrase, reading)
    is_head = reading.head(phrase.places) is piece
    if piece.odds is not None and phrase.scope.frame is not Frame.LIST:
        return is_head and piece.odds > _LIKELY
    if phrase.is_complement or phrase.scope.frame not in (Frame.LIST, Frame.TASK):
        return False
    return is_head or _is_wrapped(piece, phrase, reading)


def _describes_the_candidate(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    """True of "persona responsable", and false of "responsable de compras"."""
    others = _others(piece, phrase, reading)
    is_alone = all(other.role in (Role.JOB, Role.SKILL) for other in others)
    has_object = reading.role(phrase.places.stop) is Role.LINK
    is_asked = phrase.scope.frame in (Frame.LIST, Frame.JOB) and not phrase.is_complement
    return is_alone and not has_object and (is_asked or (piece.odds or 0) > _LIKELY)


def _is_wrapped(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    """True of "tareas de limpieza" and "accounting principles"."""
    is_held = reading.head(phrase.places).word in reading.grammar.signals.containers
    others = _others(piece, phrase, reading)
    return is_held and all(other.role in (Role.GENERIC, Role.SKILL, Role.VERB) for other in others)


def _others(piece: Piece, phrase: Phrase, reading: Reading) -> list[Piece]:
    return [other for other in reading.content(phrase.places) if other is not piece]
