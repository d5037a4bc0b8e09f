"""A sentence with all that is known about it, and the questions that rules ask of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Scope
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.language.folding import words
from skillmemory.taxonomy.kinds import PRODUCT_KINDS
from skillmemory.taxonomy.lexicon import Lexicon

_LONG_SENTENCE = 8
_SHORTEST_SHOUT = 12
_LONGER_THAN_AN_ACRONYM = re.compile(r"\w{5}")
_LEADS = (Role.LEAD, Role.AS_JOB, Role.LEVEL, Role.DEGREE)
_BEFORE_A_NAME = (Role.LINK, Role.PREPOSITION, Role.FILLER, Role.COLON)


@dataclass(frozen=True)
class Reading:
    """Rules refer to pieces by their place in `pieces`, and to phrases by a range of places."""

    text: str
    pieces: Sequence[Piece]
    scopes: Sequence[Scope]
    grammar: Grammar
    lexicon: Lexicon
    is_in_a_foreign_run: bool = False
    is_item: bool = False

    def written(self, places: range) -> str:
        return self.text[self.pieces[places[0]].start : self.pieces[places[-1]].end]

    def role(self, place: int) -> Role | None:
        return self.pieces[place].role if 0 <= place < len(self.pieces) else None

    def content(self, places: range) -> list[Piece]:
        return [piece for piece in self.pieces[places.start : places.stop] if piece.role in CONTENT]

    def head(self, places: range) -> Piece:
        return self.pieces[places[0 if self.grammar.is_head_first else -1]]

    def trimmed(self, places: range) -> range:
        """Without the articles and empty adjectives at either end."""
        named = [place for place in places if self.pieces[place].role in CONTENT]
        return range(named[0], named[-1] + 1) if named else range(0)

    def is_capitalised(self, piece: Piece) -> bool:
        """A capital says nothing at the start of a sentence, or in a text written in capitals."""
        written = self.text[piece.start : piece.end]
        telling = written[1:] if piece is self.pieces[0] else written
        return not self.is_shouted and telling != telling.lower()

    def is_acronym(self, places: range) -> bool:
        return self.written(places).isupper() and self.is_capitalised(self.pieces[places.start])

    def is_led(self, places: range) -> bool:
        """True just after "experience with" or "conocimientos de"."""
        roles = (self.role(place) for place in range(places.start - 1, -1, -1))
        return next((role for role in roles if role not in _BEFORE_A_NAME), None) in _LEADS

    def is_plainly_a_product(self, piece: Piece) -> bool:
        is_written_so = not piece.is_everyday or not self.text[piece.start].islower()
        return piece.kind in PRODUCT_KINDS and is_written_so

    @cached_property
    def product_count(self) -> int:
        return sum(map(self.is_plainly_a_product, self.pieces))

    @cached_property
    def small_print_signs(self) -> int:
        """Of a legal notice, physical demands or the hiring process."""
        spelt = words(self.text)
        return len(self.grammar.small_print.intersection([*zip(spelt), *pairwise(spelt)]))

    @cached_property
    def is_shouted(self) -> bool:
        lower_case = sum(map(str.islower, self.text))
        has_words = bool(_LONGER_THAN_AN_ACRONYM.search(self.text))
        return has_words and len(self.text) >= _SHORTEST_SHOUT and lower_case <= len(self.text) / 8

    @cached_property
    def is_foreign(self) -> bool:
        """Long prose without one word that this grammar knows is in another language."""
        roles = [piece.role for piece in self.pieces if piece.word[:1].isalpha()]
        is_prose = len(roles) >= max(_LONG_SENTENCE, 3 * self.text.count(","))
        return self.is_in_a_foreign_run or (is_prose and set(roles) == {Role.WORD})
