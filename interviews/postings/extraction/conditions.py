"""Find the degrees, years and sectors that a sentence sets as conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interviews.postings.extraction.findings import ConditionKind, Importance
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame
from skillmemory.language.folding import words
from skillmemory.taxonomy.kinds import Kind

_MOST_YEARS = 20
_MONTHS = 12
_LONGEST = 14
_NEARBY = 5
_RANGE = (Role.STOP, Role.PREPOSITION, Role.OR, Role.AND, Role.COMMA, Role.SLASH, Role.OPEN)
_OF_A_DEGREE = (*CONTENT, Role.DEGREE, Role.LINK, Role.PREPOSITION, Role.SIMILAR)
_JOINING = (Role.OR, Role.COMMA, Role.SLASH, Role.AND, Role.FILLER, Role.LINK, Role.PREPOSITION)


@dataclass(frozen=True)
class Stated:
    kind: ConditionKind
    places: range
    importance: Importance
    minimum: int | None = None
    or_equivalent: bool = False


def find_conditions(reading: Reading, phrases: Sequence[Phrase]) -> list[Stated]:
    return [*_degrees(reading), *_years(reading), *_sectors(reading, phrases)]


def _degrees(reading: Reading) -> Iterator[Stated]:
    end = 0
    for place, (piece, scope) in enumerate(zip(reading.pieces, reading.scopes, strict=True)):
        if piece.role is not Role.DEGREE or place < end or scope.importance is None:
            continue
        end = _degree_end(place, reading)
        has_field = reading.role(place - 1) is Role.SKILL and reading.scopes[place - 1] == scope
        levels = [p.value for p in reading.pieces[place:end] if p.role is Role.DEGREE]
        yield Stated(
            ConditionKind.DEGREE,
            range(place - has_field, end),
            scope.importance,
            min(filter(None, map(int, levels)), default=None),
            _allows_equivalent(reading, place),
        )


def _degree_end(start: int, reading: Reading) -> int:
    end = start + 1
    for place in range(end, min(start + 2 * _LONGEST, len(reading.pieces))):
        piece = reading.pieces[place]
        if reading.scopes[place] != reading.scopes[start] or piece.kind in (
            Kind.LANGUAGE,
            Kind.LICENCE,
        ):
            break
        if piece.role not in (*_OF_A_DEGREE, *_JOINING) or piece.role is Role.TERMS:
            break
        end = end if piece.role in _JOINING else place + 1
    return end


def _allows_equivalent(reading: Reading, place: int) -> bool:
    """True of "or equivalent", and of "or five years of experience"."""
    signals, rest = reading.grammar.signals, reading.pieces[place:]
    if not set(signals.equivalent).isdisjoint(words(reading.text[rest[0].start :])):
        return True
    return any(
        piece.word in signals.experience and has_role(rest[:later][-_NEARBY:], Role.OR)
        for later, piece in enumerate(rest)
    )


def _years(reading: Reading) -> Iterator[Stated]:
    for place, piece in enumerate(reading.pieces):
        importance = reading.scopes[place].importance
        if piece.role not in (Role.YEARS, Role.MONTHS) or importance is None:
            continue
        numbers = _numbers_before(place, reading)
        if not numbers or not _counts_experience(place, reading):
            continue
        least = min(int(reading.pieces[number].value.rstrip("+ao")) for number in numbers)
        years = least // _MONTHS if piece.role is Role.MONTHS else least
        if years <= _MOST_YEARS:
            importance = Importance.REQUIRED if importance is Importance.DUTY else importance
            places = range(_years_start(numbers[-1], reading), _years_end(place, reading))
            yield Stated(ConditionKind.YEARS, places, importance, years)


def _numbers_before(unit: int, reading: Reading) -> list[int]:
    """The one or two numbers of "3 years", "3-5 years" and "three (3) or more years"."""
    numbers: list[int] = []
    for place in range(unit - 1, max(unit - 5, -1), -1):
        piece = reading.pieces[place]
        if piece.role in (Role.NUMBER, Role.LINK) and piece.value.rstrip("+ao").isdecimal():
            numbers.append(place)
        elif piece.role not in (*_RANGE, Role.CLOSE, Role.FILLER) or piece.word == ",":
            break
    return numbers


def _counts_experience(unit: int, reading: Reading) -> bool:
    """False of an age and of the length of a contract."""
    signals = reading.grammar.signals
    before, after = reading.pieces[:unit][-_NEARBY - 3 :], reading.pieces[unit:][: _NEARBY + 2]
    if has_role(before[-_NEARBY:], Role.TERMS):
        return False
    if any(piece.word in signals.experience for piece in (*before, *after)):
        return True
    if any(piece.word in signals.age for piece in before):
        return False
    return reading.scopes[0].frame is Frame.LIST and reading.role(unit) is Role.YEARS


def _years_start(number: int, reading: Reading) -> int:
    """At "experiencia" in "experiencia mínima de 2 años"."""
    place = number - 1
    while reading.role(place) in (Role.LINK, Role.FILLER, Role.COLON, Role.STOP):
        place -= 1
    return place if reading.role(place) is Role.LEAD else number


def _years_end(unit: int, reading: Reading) -> int:
    end = unit + 1
    for place in range(end, min(unit + _LONGEST, len(reading.pieces))):
        role = reading.role(place)
        if role in (*CONTENT, Role.LEAD) and role is not Role.TERMS:
            end = place + 1
        elif role is Role.FILLER and reading.grammar.is_head_first and end == place:
            end += 1
        elif role not in (Role.LINK, Role.PREPOSITION, Role.FILLER, Role.AS_JOB):
            break
    return end


def _sectors(reading: Reading, phrases: Sequence[Phrase]) -> Iterator[Stated]:
    for phrase in phrases:
        roles = [piece.role for piece in reading.content(phrase.places)]
        head = roles[0 if reading.grammar.is_head_first else -1]
        importance, frame = phrase.scope
        is_named = (
            Role.WORD in roles
            or Role.SKILL in roles
            or reading.pieces[phrase.places.start].size > 1
        )
        if head is Role.SECTOR and is_named and importance and frame is Frame.LIST:
            yield Stated(ConditionKind.SECTOR, phrase.places, importance)
