"""Find the degrees, years and sectors that a sentence sets as conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interviews.postings.conditions.subjects import is_telling
from interviews.postings.conditions.vocabulary import terms
from interviews.postings.extraction.findings import ConditionKind, Importance
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame
from skillmemory.language.folding import words
from skillmemory.taxonomy.kinds import Kind

_MOST_YEARS = 20
_MONTHS = 12
_LONGEST = 14
_NEARBY = 5
_SHORTEST_BOAST = 5
_RANGE = (Role.STOP, Role.PREPOSITION, Role.OR, Role.AND, Role.COMMA, Role.SLASH, Role.OPEN)
_OF_A_DEGREE = (*CONTENT, Role.DEGREE, Role.LINK, Role.PREPOSITION, Role.SIMILAR)
_JOINING = (Role.OR, Role.COMMA, Role.SLASH, Role.AND, Role.FILLER, Role.LINK, Role.PREPOSITION)
_WITHIN_A_SUBJECT = (Role.LINK, Role.PREPOSITION, Role.FILLER, Role.AS_JOB)
_ENDS_A_SUBJECT = (Role.YEARS, Role.MONTHS, Role.DEGREE, Role.SEMICOLON, Role.SEEKING, Role.TERMS)
_OTHER_ITEMS = (Kind.LANGUAGE, Kind.LICENCE)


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
        if _is_no_qualification(place, reading):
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


def _is_no_qualification(place: int, reading: Reading) -> bool:
    """True of "a high degree of accuracy" and of "high school students"."""
    piece = reading.pieces[place]
    before = words(reading.text[: piece.start])[-1:]
    after, then, *_ = *words(reading.text[piece.end :])[:2], "", ""
    if piece.word == "degree" and after == "of":
        return then not in terms("degree_subjects")
    is_measured = piece.word in ("degree", "grado", "b") and set(before) & terms("measures")
    return bool(is_measured) or after in terms("not_degree_heads")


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
        if years <= _MOST_YEARS and not _is_the_employers(numbers[-1], years, reading):
            importance = Importance.REQUIRED if importance is Importance.DUTY else importance
            places = _with_its_subject(numbers[-1], place, reading)
            before = reading.pieces[: numbers[-1]]
            after = [piece.role for piece in reading.pieces[places.stop :][:2]]
            is_instead = after == [Role.OR, Role.DEGREE] or (
                has_role(before, Role.DEGREE) and has_role(before[-3:], Role.OR)
            )
            yield Stated(ConditionKind.YEARS, places, importance, years, is_instead)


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
    if has_role(before[-_NEARBY:], Role.TERMS) or _says(before[-3:], "not_service"):
        return False
    if _says(before, "service_leads") or any(
        p.word in signals.experience for p in (*before, *after)
    ):
        return True
    if any(piece.word in signals.age for piece in before) or _says(after[:3], "age_words"):
        return False
    return reading.scopes[0].frame is Frame.LIST and reading.role(unit) is Role.YEARS


def _is_the_employers(number: int, years: int, reading: Reading) -> bool:
    """True of "a firm with 20 years of experience" and "With 20 years in the trade, Acme…"."""
    start = reading.pieces[number].start
    before, after = words(reading.text[:start]), reading.text[start:].partition(",")[2]
    if years < _SHORTEST_BOAST or not terms("candidate_words").isdisjoint(before):
        return False
    is_a_boast = bool(after) and not terms("boast_openers").isdisjoint(before[:1])
    is_about_you = not terms("candidate_words").isdisjoint(words(after)[:3])
    return (is_a_boast and not is_about_you) or not terms("employer_words").isdisjoint(before)


def _with_its_subject(number: int, unit: int, reading: Reading) -> range:
    """It follows in "3 years in payroll", and comes first in "Payroll: 3 years"."""
    end, lead = _years_end(unit, reading), number - 1
    while reading.role(lead) in (Role.LINK, Role.FILLER, Role.COLON, Role.STOP, Role.OPEN):
        lead -= 1
    start = lead if reading.role(lead) is Role.LEAD else number
    if not any(map(_is_a_subject, reading.pieces[unit + 1 : end])):
        start = min(start, _subject_before(number, reading))
    if reading.text.count("(", *(ends := _ends(start, end, reading))) > reading.text.count(
        ")", *ends
    ):
        closes = (p + 1 for p in range(end, len(reading.pieces)) if reading.role(p) is Role.CLOSE)
        end = next(closes, end)
    return range(
        start - (reading.role(start - 1) is Role.OPEN and reading.role(start + 1) is Role.CLOSE),
        end,
    )


def _ends(start: int, end: int, reading: Reading) -> tuple[int, int]:
    return reading.pieces[start].start, reading.pieces[end - 1].end


def _subject_before(number: int, reading: Reading) -> int:
    before = reading.pieces[:number]
    marks = [place for place, piece in enumerate(before) if piece.role in _ENDS_A_SUBJECT]
    is_a_label = bool(before) and (
        before[-1].word in (":", ",", "(", "-", "–") or _says(before[-2:], "service_leads")
    )
    if is_a_label and number <= _NEARBY + 1 and not marks and any(map(_is_a_subject, before)):
        return 0
    for place in range(number - 1, max(number - _LONGEST, *marks, -1), -1):
        if reading.role(place) is Role.COMMA and place < number - 2:
            break
        if before[place].word in terms("service_leads"):
            return place
    return number


def _years_end(unit: int, reading: Reading) -> int:
    end, has_subject = unit + 1, False
    for place in range(end, min(unit + _LONGEST, len(reading.pieces))):
        piece, rest = reading.pieces[place], reading.pieces[place + 1 : place + 2 * _NEARBY]
        if piece.role is Role.LEAD and has_subject and reading.grammar.is_head_first:
            break
        if piece.role in (*CONTENT, Role.LEAD) and piece.role is not Role.TERMS:
            if (
                reading.role(place - 1) is Role.LEAD
                and reading.grammar.is_head_first
                and piece.kind in _OTHER_ITEMS
            ):
                break
            end, has_subject = place + 1, has_subject or _is_a_subject(piece)
            if has_subject and piece.role is Role.LEAD and not _goes_on(rest):
                break
        elif piece.role is Role.FILLER and reading.grammar.is_head_first and end == place:
            end += 1
        elif (
            not (_is_an_option(piece, rest) if has_subject else _leads_on(piece))
            and piece.role not in _WITHIN_A_SUBJECT
        ):
            break
    return end


def _goes_on(rest: Sequence[Piece]) -> bool:
    """True of the rest of "sales experience in the beer industry"."""
    return has_role(rest[:1], Role.PREPOSITION, Role.AS_JOB)


def _leads_on(piece: Piece) -> bool:
    return piece.word in (".", "+", *terms("subject_links"))


def _is_an_option(piece: Piece, rest: Sequence[Piece]) -> bool:
    """A comma goes on only in a list that ends with "or"."""
    if has_role(rest[:3], Role.NUMBER, Role.DEGREE) or any(
        p.kind in _OTHER_ITEMS for p in rest[:1]
    ):
        return False
    if piece.word == ",":
        ending = next((p.role for p in rest if p.role not in (*CONTENT, Role.COMMA)), None)
        return ending in (Role.OR, Role.SIMILAR)
    return piece.role in (Role.OR, Role.SLASH)


def _is_a_subject(piece: Piece) -> bool:
    return piece.role in CONTENT and (piece.size > 1 or is_telling(piece.word))


def _says(pieces: Sequence[Piece], name: str) -> bool:
    return any(piece.word in terms(name) for piece in pieces)


def _sectors(reading: Reading, phrases: Sequence[Phrase]) -> Iterator[Stated]:
    for phrase in phrases:
        roles = [piece.role for piece in reading.content(phrase.places)]
        head = roles[0 if reading.grammar.is_head_first else -1]
        importance, frame = phrase.scope
        is_news = not terms("sector_news").isdisjoint(words(reading.written(phrase.places)))
        is_named = (
            Role.WORD in roles
            or Role.SKILL in roles
            or reading.pieces[phrase.places.start].size > 1
        )
        if head is Role.SECTOR and is_named and not is_news and importance and frame is Frame.LIST:
            yield Stated(ConditionKind.SECTOR, phrase.places, importance)
