"""Find the degrees, years and sectors that a sentence sets as conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from interviews.postings.conditions.subjects import is_telling
from interviews.postings.conditions.vocabulary import terms
from interviews.postings.extraction.findings import ConditionKind, Importance
from interviews.postings.extraction.layout import layout
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame
from skillmemory.language.folding import words
from skillmemory.taxonomy.kinds import Kind

_MOST_YEARS = 20
_WORKING_AGE = 16
_MONTHS = 12
_LONGEST = 14
_NEARBY = 5
_SHORTEST_BOAST = 5
_RANGE = (Role.STOP, Role.PREPOSITION, Role.OR, Role.AND, Role.COMMA, Role.SLASH, Role.OPEN)
_OF_A_DEGREE = (*CONTENT, Role.DEGREE, Role.LINK, Role.PREPOSITION, Role.SIMILAR)
_JOINING = (Role.OR, Role.COMMA, Role.SLASH, Role.AND, Role.FILLER, Role.LINK, Role.PREPOSITION)
_WITHIN_A_SUBJECT = (Role.LINK, Role.PREPOSITION, Role.FILLER, Role.AS_JOB)
_ENDS_A_SUBJECT = (Role.YEARS, Role.MONTHS, Role.DEGREE, Role.SEMICOLON, Role.SEEKING, Role.TERMS)
_BEFORE_A_VERDICT = (Role.COMMA, Role.SIMILAR, Role.OPEN, Role.FILLER)
_VERDICTS = {Role.REQUIRED: Importance.REQUIRED, Role.PREFERRED: Importance.PREFERRED}
_NOT_YET_A_SUBJECT = (Role.VERB, Role.GENERIC)
_OTHER_ITEMS = (Kind.LANGUAGE, Kind.LICENCE)


@dataclass(frozen=True)
class Stated:
    kind: ConditionKind
    places: range
    importance: Importance
    minimum: int | None = None
    or_equivalent: bool = False


def find_conditions(reading: Reading, phrases: Sequence[Phrase]) -> list[Stated]:
    years = list(_years(reading))
    sectors = (
        sector
        for sector in _sectors(reading, phrases)
        if not any(sector.places.start in each.places for each in years)
    )
    return [*_degrees(reading), *_first_of_each_choice(years, reading), *sectors]


def _degrees(reading: Reading) -> list[Stated]:
    """Of "a bachelor's, or a diploma and five years", the lower is all that is surely needed."""
    found = list(_each_degree(reading))
    for earlier, later in pairwise(list(found)):
        between = reading.pieces[earlier.places.stop : later.places.start][-_NEARBY:]
        if (
            has_role(between, Role.OR)
            and earlier.importance == later.importance
            and earlier in found
        ):
            found.remove(max(later, earlier, key=lambda each: each.minimum or 0))
    return found


def _each_degree(reading: Reading) -> Iterator[Stated]:
    end = 0
    for place, (piece, scope) in enumerate(zip(reading.pieces, reading.scopes, strict=True)):
        if piece.role is not Role.DEGREE or place < end or scope.importance is None:
            continue
        if _is_no_qualification(place, reading):
            continue
        has_field = reading.role(place - 1) is Role.SKILL and reading.scopes[place - 1] == scope
        lead = range(max(place - _NEARBY, end), place)
        studying = (at for at in lead if reading.pieces[at].word in terms("studying"))
        start, end = next(studying, place - has_field), _degree_end(place, reading)
        levels = [p.value for p in reading.pieces[place:end] if p.role is Role.DEGREE]
        level = min(filter(None, map(int, levels)), default=None)
        if level or (end - start > 1 and reading.role(place + 1) is not Role.COMMA):
            importance = _said_after(end, reading) or scope.importance
            is_open = _allows_equivalent(reading, place)
            yield Stated(ConditionKind.DEGREE, range(start, end), importance, level, is_open)


def _said_after(end: int, reading: Reading) -> Importance | None:
    """In "…, or a related field preferred" and "… (excluyente)"."""
    rest = [piece.role for piece in reading.pieces[end:] if piece.role not in _BEFORE_A_VERDICT]
    is_a_verdict = rest[1:2] in ([], [Role.CLOSE])
    return _VERDICTS.get(rest[0]) if rest and is_a_verdict else None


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
        if reading.scopes[place] != reading.scopes[start] or _is_a_heading(piece, reading):
            break
        if piece.kind in _OTHER_ITEMS and not _is_a_field(place, start, reading):
            break
        if piece.role in (Role.COLON, Role.ANY_OF) and _opens_fields(start, place, reading):
            continue
        if reading.role(place - 1) is Role.AND and piece.word in terms("knowing"):
            break
        if piece.role not in (*_OF_A_DEGREE, *_JOINING) or piece.role is Role.TERMS:
            break
        end = end if piece.role in _JOINING else place + 1
    return end


def _opens_fields(start: int, place: int, reading: Reading) -> bool:
    """True just after "degree in" and "Grado en"."""
    last = words(reading.written(range(start, place)))[-1:]
    return place <= start + 2 and not terms("field_links").isdisjoint(last)


def _is_a_field(place: int, start: int, reading: Reading) -> bool:
    """English is one in "a degree in Journalism, English or History"."""
    is_an_option = reading.role(place + 1) in (Role.COMMA, Role.OR, Role.SIMILAR)
    is_listed = place == start + 2 or (is_an_option and not reading.grammar.is_head_first)
    is_a_language = reading.pieces[place].kind == Kind.LANGUAGE
    return is_a_language and is_listed and _opens_fields(start, start + 2, reading)


def _is_a_heading(piece: Piece, reading: Reading) -> bool:
    """One in capitals that has lost its line break."""
    is_listed = (piece.word,) in layout().headings or (piece.word,) in layout().title_words
    return is_listed and reading.text[piece.start : piece.end].isupper() and not reading.is_shouted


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
        if least and years <= _MOST_YEARS and not _is_the_employers(numbers[-1], years, reading):
            places = _with_its_subject(numbers[-1], place, reading)
            before = reading.pieces[: numbers[-1]]
            after = [piece.role for piece in reading.pieces[places.stop :][:2]]
            is_instead = after == [Role.OR, Role.DEGREE] or (
                has_role(before, Role.DEGREE) and _follows_or(places.start, reading)
            )
            levels = [int(piece.value) for piece in before if piece.role is Role.DEGREE]
            is_instead |= has_role(before, Role.OR) and 0 < min(levels, default=0) < levels[0]
            # Years that stand in for a degree rule nobody out: the degree's condition allows them.
            if is_instead or _says(reading.pieces[places.start : places.stop], "preferring"):
                importance = Importance.PREFERRED
            importance = Importance.REQUIRED if importance is Importance.DUTY else importance
            yield Stated(ConditionKind.YEARS, places, importance, years, is_instead)


def _follows_or(place: int, reading: Reading) -> bool:
    roles = (piece.role for piece in reversed(reading.pieces[:place]))
    return next((role for role in roles if role not in _WITHIN_A_SUBJECT), None) is Role.OR


def _first_of_each_choice(years: Sequence[Stated], reading: Reading) -> list[Stated]:
    """ "Five years in research, or two with a PhD" is one condition."""
    kept: list[Stated] = []
    for each in years:
        if kept and _follows_or(each.places.start, reading):
            kept[-1] = replace(kept[-1], or_equivalent=True)
        else:
            kept.append(each)
    return kept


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
    number = reading.text[before[-1].start : before[-1].end]
    if _says(after[1:4], "other_spans") and not _says(after[1:3], "service_leads"):
        return False
    if _says(before, "service_leads") or any(
        p.word in signals.experience for p in (*before, *after)
    ):
        return True
    if any(piece.word in signals.age for piece in before) or _says(after[:3], "age_words"):
        return False
    is_an_age = number.isdecimal() and int(number) >= _WORKING_AGE
    if reading.text[: after[0].start].endswith("-") and after[0].word == "year":
        return False
    if reading.role(unit) is Role.MONTHS:
        is_service = _says(after[1:2], "service_links") or _says(before, "at_least")
    else:
        is_service = not is_an_age
    later = reading.pieces[unit + 2 : unit + _LONGEST] if _says(after[1:2], "service_links") else ()
    is_listed = reading.scopes[0].frame is Frame.LIST or has_role(
        reading.pieces[:unit], Role.DEGREE
    )
    return is_service and (is_listed or any(piece.word in signals.experience for piece in later))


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
        if _is_a_heading(piece, reading) or (has_subject and piece.word in terms("subject_ends")):
            break
        if piece.role in (Role.AND, Role.COMMA) and _is_unfinished(place, has_subject, reading):
            continue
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


def _is_unfinished(place: int, has_subject: bool, reading: Reading) -> bool:
    """True at "and" in "5 years building and leading teams" and in "un año y medio"."""
    last, rest = reading.pieces[place - 1], reading.pieces[place + 1 : place + 3]
    if last.role is Role.YEARS:
        return _says(rest, "halves")
    is_alone = reading.role(place - 2) not in CONTENT and last.role in _NOT_YET_A_SUBJECT
    goes_on = has_role(rest[:1], *CONTENT) and rest[0].kind not in _OTHER_ITEMS
    return has_subject and is_alone and goes_on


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
    is_a_word = is_telling(piece.word) and piece.word not in terms("halves")
    return piece.role in CONTENT and (piece.size > 1 or is_a_word)


def _says(pieces: Sequence[Piece], name: str) -> bool:
    return any(piece.word in terms(name) for piece in pieces)


def _sectors(reading: Reading, phrases: Sequence[Phrase]) -> Iterator[Stated]:
    for phrase in phrases:
        roles = [piece.role for piece in reading.content(phrase.places)]
        head = roles[0 if reading.grammar.is_head_first else -1]
        importance, frame = phrase.scope
        is_news = not terms("sector_news").isdisjoint(words(reading.written(phrase.places)))
        is_news |= _says(reading.pieces[: phrase.places.start][-3:], "liking")
        is_named = (
            Role.WORD in roles
            or Role.SKILL in roles
            or reading.pieces[phrase.places.start].size > 1
        )
        if head is Role.SECTOR and is_named and not is_news and importance and frame is Frame.LIST:
            yield Stated(ConditionKind.SECTOR, phrase.places, importance)
