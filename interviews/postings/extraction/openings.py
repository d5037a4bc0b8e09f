"""What a sentence is taken to be about, before any cue in it says otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.scope import Frame, Scope
from interviews.postings.extraction.sections import Sentence
from interviews.postings.extraction.vocabulary import Grammar, Role, Section

_SHORT_POSTING = 300
_LONGEST_SUBJECT = 4
_DEMANDS = (Role.REQUIRED, Role.PREFERRED, Role.SEEKING, Role.DUTY)
_BY_SECTION = {
    Section.REQUIRED: Scope(Importance.REQUIRED, Frame.LIST),
    Section.PREFERRED: Scope(Importance.PREFERRED, Frame.LIST),
    Section.DUTY: Scope(Importance.DUTY, Frame.TASK),
    Section.BLURB: Scope(None, Frame.PROSE),
    Section.OFFER: Scope(None, Frame.PROSE),
}


@dataclass
class Openings:
    """Follows a posting in order, since a list of requirements often ends with no heading."""

    has_lists: bool
    is_short: bool
    _left: Section | None = None

    @classmethod
    def of(cls, sentences: Sequence[Sentence]) -> "Openings":
        return cls(
            has_lists=any(sentence.section is Section.REQUIRED for sentence in sentences),
            is_short=not sentences or sentences[-1].end <= _SHORT_POSTING,
        )

    def scope(self, sentence: Sentence, pieces: Sequence[Piece], grammar: Grammar) -> Scope:
        scope = _BY_SECTION.get(sentence.section) or self._unheaded(sentence, pieces)
        if self._has_left_the_list(sentence, pieces):
            return Scope(None, Frame.PROSE)
        if scope.importance is None:
            return _BY_SECTION[Section.REQUIRED] if _asks_outright(pieces, grammar) else scope
        if not sentence.is_item and _is_about_the_employer(pieces, sentence, grammar):
            return Scope(Importance.DUTY, Frame.EMPLOYER)
        has_subject = pieces[0].role is Role.STOP and pieces[0].word not in ("to", "at", "al")
        return scope._replace(frame=Frame.PROSE) if has_subject else scope

    def _unheaded(self, sentence: Sentence, pieces: Sequence[Piece]) -> Scope:
        if self.has_lists:
            return Scope(Importance.DUTY, Frame.TASK)
        roles = {piece.role for piece in pieces}
        skills = sum(piece.role is Role.SKILL for piece in pieces)
        is_enumeration = sentence.is_item or (Role.COMMA in roles and (self.is_short or skills > 1))
        is_list = (is_enumeration or roles == {Role.SKILL}) and not roles & {Role.STOP, Role.JOB}
        return Scope(Importance.REQUIRED, Frame.LIST if is_list else Frame.TASK)

    def _has_left_the_list(self, sentence: Sentence, pieces: Sequence[Piece]) -> bool:
        """After "We offer…", a section says nothing more until a line plainly asks again."""
        roles = [piece.role for piece in pieces]
        if roles[0] is Role.OFFER and not sentence.is_item:
            self._left = sentence.section
        elif sentence.section is not self._left or {Role.LEAD, Role.DEGREE, *_DEMANDS} & {
            *roles[:4]
        }:
            self._left = None
        return self._left is not None


def _asks_outright(pieces: Sequence[Piece], grammar: Grammar) -> bool:
    """ "Experiencia en soldadura" is a requirement, under whichever heading it strayed."""
    first = pieces[0]
    is_lead = first.word in grammar.knowing or first.word.startswith("experienc")
    return (
        is_lead
        and any(piece.role in (Role.PREPOSITION, Role.LINK) for piece in pieces[1:2])
        and pieces[1].word not in ("the", "a", "our")
    )


def _is_about_the_employer(pieces: Sequence[Piece], sentence: Sentence, grammar: Grammar) -> bool:
    """True of "We build…", "Trabajamos…" and "Acme makes…"."""
    first = pieces[0]
    if first.role in _DEMANDS or first.role is Role.LEAD:
        return False
    if first.word in grammar.first_person or (
        first.role is Role.STOP and first.word.endswith("mos")
    ):
        return True
    if sentence.section is not Section.OPEN or grammar.is_head_first:
        return False
    for piece in pieces[1 : _LONGEST_SUBJECT + 1]:
        if piece.word in ("is", "has") or (piece.role is Role.VERB and piece.word.endswith("s")):
            return first.role is Role.WORD and piece.role in (Role.STOP, Role.VERB)
        if piece.role not in (Role.WORD, Role.GENERIC):
            break
    return False
