"""Gather the pieces of a sentence into phrases, each of which may name one thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame, Scope
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind

# These are named in full by their label, whatever stands next to them.
SELF_CONTAINED = (*PRODUCT_KINDS, Kind.LANGUAGE, Kind.LICENCE, Kind.TRAIT)
_INSIDE = CONTENT | {Role.FILLER, Role.LINK, Role.NUMBER}
_LIKELY = 0.5


@dataclass(frozen=True)
class Phrase:
    """A complement hangs from the phrase before it: "montaje de ventanas [en obra]"."""

    places: range
    scope: Scope
    is_complement: bool = False

    @property
    def is_listed(self) -> bool:
        return self.scope.frame is Frame.LIST and not self.is_complement


def read_phrases(reading: Reading) -> list[Phrase]:
    phrases: list[Phrase] = []
    for places in _runs(reading):
        scope = reading.scopes[places.start]
        previous = phrases[-1] if phrases and phrases[-1].scope == scope else None
        phrase = Phrase(places, scope, bool(previous and _hangs_from(previous, places, reading)))
        if previous and _belong_together(previous, phrase, reading):
            phrases[-1] = Phrase(range(previous.places.start, places.stop), scope)
        else:
            phrases.append(phrase)
    return phrases


def _runs(reading: Reading) -> Iterator[range]:
    start = 0
    for place, piece in enumerate(reading.pieces):
        is_inside = piece.role in _INSIDE
        if not is_inside or _starts_another(place, reading):
            if places := reading.trimmed(range(start, place)):
                yield places
            start = place if is_inside else place + 1
    if places := reading.trimmed(range(start, len(reading.pieces))):
        yield places


def _starts_another(place: int, reading: Reading) -> bool:
    """The tagger sees where one item of a list ends, even when its comma is lost."""
    piece, before = reading.pieces[place], reading.pieces[place - 1]
    if not piece.begins or (before.odds or 0) < _LIKELY or before.role not in CONTENT:
        return False
    return "," not in reading.text and reading.text[before.end : piece.start] == " "


def _hangs_from(previous: Phrase, places: range, reading: Reading) -> bool:
    between = {reading.role(place) for place in range(previous.places.stop, places.start)}
    if Role.PREPOSITION in between:
        return between <= {Role.PREPOSITION, Role.LINK, Role.FILLER}
    # "Coordinar con Compras, Ventas y Marketing" names three departments.
    is_proper = len(places) == 1 and reading.is_capitalised(reading.pieces[places.start])
    is_parallel = previous.is_complement and between <= {Role.COMMA, Role.AND}
    return is_parallel and is_proper and previous.scope.frame is Frame.TASK


def _belong_together(first: Phrase, second: Phrase, reading: Reading) -> bool:
    """A lone noun or verb needs what follows: "riego [por goteo]", "corte [y cosido de telas]"."""
    head, rest = reading.pieces[first.places.start], reading.content(second.places)
    is_lone = len(first.places) == 1 and not first.is_complement
    if not is_lone or first.scope.frame not in (Frame.LIST, Frame.TASK):
        return False
    if not _can_take_more(head, reading.grammar) or any(map(_stands_apart, rest)):
        return False
    if second.is_complement:
        return _is_completed_by(head, rest, reading.grammar)
    between = [reading.role(place) for place in range(first.places.stop, second.places.start)]
    return between == [Role.AND] and _is_one_task(head, rest, reading.grammar)


def _can_take_more(head: Piece, grammar: Grammar) -> bool:
    is_open = head.role in (Role.WORD, Role.SKILL, Role.VERB) and head.kind not in SELF_CONTAINED
    return is_open and not grammar.is_light_verb(head.word)


def _stands_apart(piece: Piece) -> bool:
    is_skill = piece.role is Role.SKILL and not piece.is_everyday
    return is_skill or piece.role in (Role.TERMS, Role.SECTOR)


def _is_completed_by(head: Piece, rest: Sequence[Piece], grammar: Grammar) -> bool:
    if len(rest) > 2:
        return False
    if head.role is Role.SKILL:
        is_specific = any(piece.role is not Role.GENERIC for piece in rest)
        return grammar.is_head_first and is_specific and grammar.is_task(head.word)
    return grammar.is_head_first or head.role is Role.VERB or head.word.endswith("ing")


def _is_one_task(head: Piece, rest: Sequence[Piece], grammar: Grammar) -> bool:
    """Two verbs with one object, or a pair such as "moving and handling"."""
    if _stands_apart(head) or not (grammar.is_task(head.word) and grammar.is_task(rest[0].word)):
        return False
    return len(rest) > 1 or (head.role, rest[0].role) == (Role.WORD, Role.VERB)
