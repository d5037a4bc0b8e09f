"""Gather the pieces of a sentence into phrases, each of which may name one thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.scope import Frame, Scope
from interviews.postings.extraction.vocabulary import Grammar, Role
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import PRODUCT_KINDS, Lexicon

CONTENT = (Role.SKILL, Role.WORD, Role.GENERIC, Role.VERB, Role.JOB, Role.TERMS, Role.SECTOR)
# These are named in full by their label, whatever stands next to them.
SELF_CONTAINED = (*PRODUCT_KINDS, Kind.LANGUAGE, Kind.LICENCE, Kind.TRAIT)
_LONG_SENTENCE = 8
_LEADS = (Role.LEAD, Role.AS_JOB, Role.LEVEL, Role.DEGREE)
_BEFORE_A_NAME = (Role.LINK, Role.PREPOSITION, Role.FILLER, Role.COLON)
_INSIDE = frozenset((*CONTENT, Role.FILLER, Role.LINK, Role.NUMBER))


@dataclass(frozen=True)
class Reading:
    """A sentence with all that is known about it."""

    text: str
    pieces: Sequence[Piece]
    scopes: Sequence[Scope]
    grammar: Grammar
    lexicon: Lexicon

    def written(self, places: range) -> str:
        return self.text[self.pieces[places[0]].start : self.pieces[places[-1]].end]

    def role(self, place: int) -> Role | None:
        return self.pieces[place].role if 0 <= place < len(self.pieces) else None

    def content(self, places: range) -> list[Piece]:
        return [piece for piece in self.pieces[places.start : places.stop] if piece.role in CONTENT]

    def is_capitalised(self, piece: Piece) -> bool:
        """A capital says nothing at the start of a sentence, or in a text written in capitals."""
        written = self.text[piece.start : piece.end]
        telling = written[1:] if piece is self.pieces[0] else written
        return self.has_lower_case and telling != telling.lower()

    def head(self, places: range) -> Piece:
        return self.pieces[places[0 if self.grammar.is_head_first else -1]]

    def is_led(self, places: range) -> bool:
        """True just after "experience with" or "conocimientos de"."""
        roles = (self.role(place) for place in range(places.start - 1, -1, -1))
        return next((role for role in roles if role not in _BEFORE_A_NAME), None) in _LEADS

    @cached_property
    def is_foreign(self) -> bool:
        """A long sentence without one word that this grammar knows is in another language."""
        unknown = [piece for piece in self.pieces if piece.word[:1].isalpha()]
        return (
            len(unknown) >= _LONG_SENTENCE
            and all(p.role is Role.WORD for p in unknown)
            and any(len(run) > 3 for run in _runs(self))
        )

    @cached_property
    def product_count(self) -> int:
        return sum(piece.kind in PRODUCT_KINDS for piece in self.pieces)

    @cached_property
    def has_lower_case(self) -> bool:
        return len(self.text) < 12 or sum(map(str.islower, self.text)) > len(self.text) / 8


@dataclass(frozen=True)
class Phrase:
    """A complement hangs from the phrase before it: "montaje de ventanas [en obra]"."""

    places: range
    scope: Scope
    is_complement: bool = False


def read_phrases(reading: Reading) -> Iterator[Phrase]:
    previous: Phrase | None = None
    for places in _runs(reading):
        phrase = Phrase(
            places, reading.scopes[places.start], _hangs_from(previous, places, reading)
        )
        if previous and _belong_together(previous, phrase, reading):
            phrase = Phrase(range(previous.places.start, places.stop), previous.scope)
        elif previous:
            yield previous
        previous = phrase
    if previous:
        yield previous


def trimmed(places: range, reading: Reading) -> range:
    """Without the articles and empty adjectives at either end."""
    named = [place for place in places if reading.pieces[place].role in CONTENT]
    return range(named[0], named[-1] + 1) if named else range(0)


def _runs(reading: Reading) -> Iterator[range]:
    start = 0
    for place, piece in enumerate(reading.pieces):
        is_inside = piece.role in _INSIDE
        if not is_inside or _starts_another(place, reading):
            if places := trimmed(range(start, place), reading):
                yield places
            start = place + (not is_inside)
    if places := trimmed(range(start, len(reading.pieces)), reading):
        yield places


def _starts_another(place: int, reading: Reading) -> bool:
    """The tagger sees where one item of a list ends, even when its comma is lost."""
    piece, before = reading.pieces[place], reading.pieces[place - 1]
    if not piece.begins or (before.odds or 0) < 0.5 or before.role not in CONTENT:
        return False
    return "," not in reading.text and reading.text[before.end : piece.start] == " "


def _hangs_from(previous: Phrase | None, places: range, reading: Reading) -> bool:
    if previous is None or previous.scope != reading.scopes[places.start]:
        return False
    between = {reading.role(place) for place in range(previous.places.stop, places.start)}
    if (
        previous.is_complement
        and between <= {Role.COMMA, Role.AND}
        and previous.scope.frame is Frame.TASK
    ):
        return len(places) == 1 and reading.is_capitalised(reading.pieces[places.start])
    return Role.PREPOSITION in between and between <= {Role.PREPOSITION, Role.LINK, Role.FILLER}


def _belong_together(first: Phrase, second: Phrase, reading: Reading) -> bool:
    """A lone noun or verb needs what follows: "riego [por goteo]", "corte [y confección de telas]"."""
    if len(first.places) > 1 or first.is_complement or first.scope != second.scope:
        return False
    head, rest = reading.pieces[first.places.start], reading.content(second.places)
    if head.role not in (Role.WORD, Role.SKILL, Role.VERB) or head.kind in SELF_CONTAINED:
        return False
    if first.scope.frame not in (Frame.LIST, Frame.TASK) or reading.grammar.is_light_verb(
        head.word
    ):
        return False
    if any(piece.role is Role.SKILL and not piece.is_everyday for piece in rest):
        return False
    if any(piece.role in (Role.TERMS, Role.SECTOR) for piece in rest):
        return False
    if second.is_complement:
        is_specific = any(piece.role is not Role.GENERIC for piece in rest)
        is_complete = head.role is Role.SKILL and not (
            is_specific and reading.grammar.is_task(head.word)
        )
        takes_one = reading.grammar.is_head_first or head.role is Role.VERB
        return takes_one and len(rest) <= 2 and not is_complete
    is_joined = second.places.start == first.places.stop + 1
    is_joined &= reading.role(first.places.stop) is Role.AND
    shares_object = (
        len(rest) > 1
        and reading.grammar.is_task(head.word)
        and reading.grammar.is_task(rest[0].word)
    )
    return is_joined and shares_object and (head.role is not Role.SKILL or head.is_everyday)
