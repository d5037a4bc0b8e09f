"""How far a cue reaches along its sentence, backwards or forwards."""

from collections.abc import Sequence

from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.vocabulary import Signals

_QUALIFYING = (Role.LEAD, Role.DEGREE, Role.YEARS, Role.SIMILAR, Role.LEVEL)
_CLOSING = (Role.COMMA, Role.CLOSE, Role.SEMICOLON, Role.AND, Role.CONTRAST, Role.PREFERRED)


def looks_back(
    clause: Sequence[Piece], cue: Piece, rest: Sequence[Piece], signals: Signals
) -> bool:
    """True of the cue in "Excel required", and false of the one in "required: Excel"."""
    if not has_role(clause, *CONTENT, *_QUALIFYING):
        return False
    if not rest or rest[0].role in _CLOSING or cue.role is Role.WAIVER:
        return True
    is_attached = has_role(clause[-1:], *CONTENT, Role.LEAD)
    return cue.word in signals.copulas or (is_attached and rest[0].word in signals.after_a_cue)


def subject_length(clause: Sequence[Piece], cue: Piece, *, is_second_cue: bool) -> int:
    """How many of the pieces before a trailing cue it speaks of.

    "A, B required" is about both, but "A, B preferred" and "A and B (preferred)" only about B.
    """
    is_bracketed = clause[-1].role is Role.OPEN
    is_narrow = is_bracketed or is_second_cue
    takes_commas = cue.role is Role.REQUIRED and not is_narrow
    depth = int(is_bracketed)
    for length, piece in enumerate(reversed(clause)):
        depth += (piece.role is Role.CLOSE) - (piece.role is Role.OPEN)
        if depth > 0 or not length:
            continue
        is_end = (
            is_narrow if piece.role is Role.AND else piece.role is Role.COMMA and not takes_commas
        )
        if depth < 0 or is_end:
            return length
        takes_commas |= piece.role in (Role.AND, Role.OR, Role.SIMILAR)
    return len(clause)


def denial_goes_on(rest: Sequence[Piece], signals: Signals) -> bool:
    """True at the comma of "No SAP, Sage or Xero needed", but not of "No travel, Excel needed"."""
    for piece in rest:
        if piece.role is Role.OR or piece.word in signals.nor:
            return True
        if piece.role not in (*CONTENT, Role.COMMA, Role.LINK):
            return False
    return False
