"""Give each name the level that stands beside it: "inglés B2", "advanced Excel"."""

from collections.abc import Iterator, Sequence

from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.suggesting import Name
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.language.levels import CEFR_LEVELS, Level, rank
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind

_BEFORE = (Role.LEAD, Role.LINK, Role.PREPOSITION, Role.FILLER, Role.LEVEL, Role.COLON, Role.SLASH)
_AFTER = (*_BEFORE, Role.OPEN, Role.REQUIRED)
_JOINS = (Role.AND, Role.OR, Role.COMMA, Role.SLASH, Role.PREPOSITION, Role.LINK)


def mark_levels(pieces: Sequence[Piece], grammar: Grammar) -> None:
    """Words such as "alto", "native" and "B2" are levels only beside a language or a program."""
    has_language = any(piece.kind == Kind.LANGUAGE for piece in pieces)
    for place, piece in enumerate(pieces):
        level = grammar.language_levels.get((piece.word,))
        if not level or piece.role is Role.SKILL or piece.role is Role.LEVEL:
            continue
        is_after_product = place > 0 and pieces[place - 1].kind in PRODUCT_KINDS
        if has_language or (is_after_product and level not in (*CEFR_LEVELS, Level.NATIVE)):
            piece.role, piece.value = Role.LEVEL, level


def levels_of(names: Sequence[Name], reading: Reading) -> Iterator[str]:
    """One level for each name, or an empty string."""
    taken: set[int] = set()
    shared: list[int] = []
    end = 0
    for name in names:
        before = [p for p in _levels_before(name, reading) if p not in taken]
        after = _levels_after(name, reading)
        taken.update(after)
        is_joined = all(reading.role(place) in _JOINS for place in range(end, name.places.start))
        if before:
            is_distributed = name.kind == Kind.LANGUAGE or before[0] < name.places.start - 1
            shared = before + after if is_distributed else []
        elif after or not is_joined:
            shared = []
        yield _level(before + after or shared, name, reading)
        end = name.places.stop


def _level(places: Sequence[int], name: Name, reading: Reading) -> str:
    """ "Dominio" and "fluent" state the level of a language, and of nothing else."""
    unstated = Level.ADVANCED.value if name.kind == Kind.LANGUAGE else ""
    levels = (reading.pieces[place].value or unstated for place in places)
    return _most_exact(list(filter(None, levels)), name)


def _levels_before(name: Name, reading: Reading) -> list[int]:
    found = []
    for place in range(name.places.start - 1, -1, -1):
        role = reading.role(place)
        is_between_fillers = role is Role.AND and reading.role(place + 1) is Role.FILLER
        if role not in _BEFORE and not (
            is_between_fillers and reading.role(place - 1) is Role.FILLER
        ):
            break
        is_praise = reading.pieces[place].word in reading.grammar.signals.mastery
        found += [place] if role is Role.LEVEL or (is_praise and name.kind == Kind.LANGUAGE) else []
    return found


def _levels_after(name: Name, reading: Reading) -> list[int]:
    found: list[int] = []
    for place in range(name.places.stop, len(reading.pieces)):
        piece = reading.pieces[place]
        is_dash = piece.word in ("-", "–", ".") or (piece.word == "," and not found)
        is_range = bool(found) and piece.role is Role.OR and reading.role(place + 1) is Role.LEVEL
        if piece.role not in _AFTER and not is_dash and not is_range:
            # In "Excel, advanced Word" the level is the next name's.
            return [] if piece.role in (Role.SKILL, Role.WORD) else found
        found += [place] if piece.role is Role.LEVEL else []
    return found


def _most_exact(levels: Sequence[str], name: Name) -> str:
    """The lower end of a range, and a CEFR level before a word."""
    if name.kind in (Kind.LICENCE, Kind.STUDY, Kind.TRAIT):
        return ""
    exact = [level for level in levels if level in CEFR_LEVELS]
    if name.kind != Kind.LANGUAGE:
        levels, exact = [level for level in levels if level not in (*exact, Level.NATIVE)], []
    return min(exact or levels, key=rank, default="")
