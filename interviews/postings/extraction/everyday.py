"""Tell a skill from the ordinary word that it is spelt like: Go, Excel, Spring, "limpieza"."""

from interviews.postings.extraction.labels import names_a_job
from interviews.postings.extraction.phrases import Phrase, Reading
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.vocabulary import Role
from skillmemory.language.folding import words
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import PRODUCT_KINDS

_CERTAIN, _LIKELY, _UNLIKELY = 0.8, 0.5, 0.02
_NEIGHBOURHOOD = 4
_AFTER_A_VERB = (Role.PREPOSITION, Role.STOP, Role.LINK)


def is_meant(place: int, phrase: Phrase, reading: Reading) -> bool:
    piece = reading.pieces[place]
    if piece.kind in PRODUCT_KINDS:
        is_ambiguous = piece.is_everyday or piece.end - piece.start == 1
        if phrase.scope.frame is Frame.EMPLOYER and reading.product_count < 2:
            return False
        return not is_ambiguous or _is_product(place, phrase, reading)
    if phrase.scope.frame is Frame.EMPLOYER:
        return (piece.odds or 0) > _CERTAIN and not piece.is_everyday
    if _is_job_title(place, reading):
        return reading.is_led(range(place, place + 1))
    if not piece.is_everyday:
        return phrase.scope.frame is Frame.LIST or (piece.odds or 1) > _UNLIKELY
    return _is_subject(piece, phrase, reading)


def _is_job_title(place: int, reading: Reading) -> bool:
    """Some labels, such as "line cook", name the person who has the skill."""
    spelt = words(reading.written(range(place, place + 1)))
    is_licence = reading.pieces[place].kind in (Kind.LICENCE, Kind.TRAIT, Kind.INTERPERSONAL)
    return not is_licence and names_a_job(spelt, reading.grammar)


def _is_product(place: int, phrase: Phrase, reading: Reading) -> bool:
    piece = reading.pieces[place]
    if reading.role(place + 1) is Role.NUMBER and _is_date(reading.pieces[place + 1], phrase):
        return False
    around = reading.pieces[max(place - _NEIGHBOURHOOD, 0) : place + _NEIGHBOURHOOD]
    has_company = any(other.kind in PRODUCT_KINDS and other is not piece for other in around)
    is_alone = all(
        other is piece or other.role is Role.GENERIC or other.kind in PRODUCT_KINDS
        for other in reading.content(phrase.places)
    )
    is_listed = phrase.scope.frame is Frame.LIST and not phrase.is_complement
    if piece.end - piece.start == 1 and not is_alone:
        return has_company
    if reading.is_capitalised(piece):
        return has_company or is_listed or (piece.odds or is_alone) > _LIKELY
    if reading.grammar.role_of(piece.word) is not Role.WORD and reading.has_lower_case and place:
        return has_company and len(phrase.places) == 1
    if reading.role(place + 1) in _AFTER_A_VERB and reading.role(place - 1) is None:
        return has_company and len(phrase.places) == 1
    is_bare = len(phrase.places) == 1 and reading.role(place - 1) is not Role.LINK
    is_led = reading.role(place - 2) is Role.LEAD or reading.role(place + 1) is Role.LEAD
    if piece is reading.pieces[0] or not reading.has_lower_case:
        return is_alone and (is_listed or has_company or is_led)
    is_introduced = reading.role(place - 1) in (Role.REQUIRED, Role.PREFERRED, Role.LEVEL)
    return is_alone and (
        is_led or (is_bare and is_listed) or (is_bare and has_company) or is_introduced
    )


def _is_date(number: Piece, phrase: Phrase) -> bool:
    """ "Spring 2027" is a date, but "Experience with Excel 2019" has a version."""
    return len(number.word) == 4 and (phrase.scope.frame is not Frame.LIST or number.word > "2024")


def _is_subject(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    """An everyday word counts where it is itself what the phrase is about."""
    others = [other for other in reading.content(phrase.places) if other is not piece]
    is_alone = all(other.role in (Role.GENERIC, Role.SKILL, Role.VERB) for other in others)
    if reading.written(phrase.places).isupper() and reading.is_capitalised(piece):
        return True
    if piece.kind == Kind.TRAIT:
        return _describes_the_candidate(piece, phrase, reading)
    if piece.odds is not None and phrase.scope.frame is not Frame.LIST:
        return piece.odds > _LIKELY and not (others and _is_modifier(piece, phrase, reading))
    if phrase.is_complement or phrase.scope.frame not in (Frame.LIST, Frame.TASK):
        return False
    return (
        not others
        or not _is_modifier(piece, phrase, reading)
        or (is_alone and _is_wrapped(phrase, reading))
    )


def _describes_the_candidate(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    others = [other for other in reading.content(phrase.places) if other is not piece]
    is_alone = all(other.role in (Role.JOB, Role.SKILL) for other in others)
    has_object = reading.role(phrase.places.stop) is Role.LINK
    is_asked = phrase.scope.frame in (Frame.LIST, Frame.JOB) and not phrase.is_complement
    return is_alone and not has_object and (is_asked or (piece.odds or 0) > _LIKELY)


def _is_modifier(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    return reading.head(phrase.places) is not piece


def _is_wrapped(phrase: Phrase, reading: Reading) -> bool:
    """ "Tareas de limpieza" and "accounting principles" are about their everyday word."""
    return reading.head(phrase.places).word in reading.grammar.containers
