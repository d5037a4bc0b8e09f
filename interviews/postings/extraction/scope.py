"""Work out how far each cue reaches: "Excel required, SAP a plus, no travel"."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.vocabulary import Grammar, Role, Section
from skillmemory.taxonomy.kinds import Kind

_NAMING = (Role.SKILL, Role.WORD, Role.GENERIC, Role.VERB, Role.JOB, Role.TERMS, Role.SECTOR)
_QUALIFYING = (Role.LEAD, Role.DEGREE, Role.YEARS, Role.SIMILAR, Role.LEVEL)
_CLOSING = (Role.COMMA, Role.CLOSE, Role.SEMICOLON, Role.AND, Role.CONTRAST, Role.PREFERRED)
_CLAUSE_ENDS = (Role.SEMICOLON, Role.CONTRAST)
_CUES = (Role.REQUIRED, Role.PREFERRED, Role.WAIVER)
_WITH = ("with", "con", "amb")
_PURPOSE = ("to", "para", "per")
_COPULAS = ("is", "are", "would")


class Frame(Enum):
    """What the words at some place are expected to name."""

    LIST = auto()
    TASK = auto()
    STUDY = auto()
    JOB = auto()
    PROSE = auto()
    EMPLOYER = auto()


class Scope(NamedTuple):
    """With no importance, nothing here is asked of the candidate."""

    importance: Importance | None
    frame: Frame


def read_scopes(
    pieces: Sequence[Piece], section: Section, opening: Scope, grammar: Grammar
) -> list[Scope]:
    """One scope for each piece, starting from the one that the sentence opens with."""
    walk = _Walk(pieces, section, opening, grammar)
    for place in range(len(pieces)):
        walk.step(place)
    return walk.scopes


def _has(pieces: Sequence[Piece], *roles: Role) -> bool:
    return any(piece.role in roles for piece in pieces)


class _Walk:
    """Reads left to right. A cue that follows its subject reaches back over what was read."""

    def __init__(
        self, pieces: Sequence[Piece], section: Section, opening: Scope, grammar: Grammar
    ) -> None:
        self.pieces, self.section, self.opening, self.grammar = pieces, section, opening, grammar
        self.scopes: list[Scope] = []
        self.now = opening
        # What a comma returns to, after an aside.
        self.declared = opening
        self.outside_brackets: list[Scope] = []
        # What "preferably in retail" interrupted.
        self.resumes: Scope | None = None
        self.clause_start = 0
        self.is_cued = self.is_denying = self.names_a_job = False

    def step(self, place: int) -> None:
        piece = self.pieces[place]
        if piece.role in _CUES:
            self._cue(place)
        elif piece.role in (Role.COMMA, Role.AND):
            self._separator(place)
        elif piece.role in (Role.OPEN, Role.CLOSE, *_CLAUSE_ENDS):
            self._boundary(place)
        elif piece.role in (Role.DENIAL, Role.BLURB, Role.OFFER, Role.DUTY, Role.SEEKING):
            self._subject(piece)
        else:
            self._framing(place)
        self.scopes.append(self.now)

    def _declare(self, importance: Importance | None, frame: Frame) -> None:
        self.now = self.declared = Scope(importance, frame)

    def _reframe(self, frame: Frame) -> None:
        self.now = self.now._replace(frame=frame)

    @property
    def _demanded(self) -> Importance:
        return Importance.PREFERRED if self.section is Section.PREFERRED else Importance.REQUIRED

    def _subject(self, piece: Piece) -> None:
        if piece.role is Role.DENIAL:
            self.now, self.is_denying = Scope(None, Frame.PROSE), True
        elif piece.role is Role.BLURB and self.opening.frame is Frame.LIST and self.scopes:
            self.now = Scope(None, Frame.PROSE)
        elif piece.role in (Role.BLURB, Role.OFFER):
            self.names_a_job &= piece.role is Role.BLURB
            self._declare(None, Frame.PROSE)
        elif self.section is Section.OFFER:
            return
        elif piece.role is Role.SEEKING:
            self.names_a_job = True
            self._declare(self._demanded, Frame.JOB)
        elif self.section in (Section.REQUIRED, Section.PREFERRED):
            self._declare(self._demanded, Frame.TASK)
        else:
            self._declare(Importance.DUTY, Frame.TASK)

    def _cue(self, place: int) -> None:
        role = self.pieces[place].role
        importance = {Role.REQUIRED: self._demanded, Role.PREFERRED: Importance.PREFERRED}.get(role)
        if role is Role.REQUIRED and self._is_figure_of_speech(place):
            self._reframe(Frame.PROSE)
        elif role is Role.REQUIRED and self._follows_a_preference(place):
            self._reframe(Frame.LIST)
        elif self._looks_back(place):
            if not self.is_denying:
                self._reach_back(place, importance)
            self.now, self.is_denying, self.clause_start = self.declared, False, place + 1
        else:
            is_aside = role is Role.PREFERRED and _has(
                self.pieces[place + 1 :][:1], Role.PREPOSITION
            )
            self.resumes = self.declared if is_aside and place else None
            self.is_cued, self.is_denying = True, False
            self._declare(importance, Frame.LIST)

    def _follows_a_preference(self, place: int) -> bool:
        """True in "ideally you have" and "se valorará que tengas"."""
        before = self.pieces[max(place - 3, 0) : place]
        is_preferred = self.now.importance is Importance.PREFERRED
        return is_preferred and _has(before, Role.PREFERRED) and not _has(before, *_NAMING)

    def _is_figure_of_speech(self, place: int) -> bool:
        """ "Complete the required forms" requires nothing of the candidate."""
        if self.section not in (Section.DUTY, Section.OFFER, Section.BLURB) or place == 0:
            return False
        is_named = any(piece.kind in (Kind.LICENCE, Kind.LANGUAGE) for piece in self.pieces)
        return not (is_named or _has(self.pieces, Role.LEAD, Role.DEGREE))

    def _looks_back(self, place: int) -> bool:
        piece, following = self.pieces[place], self.pieces[place + 1 : place + 2]
        if not _has(self.pieces[self.clause_start : place], *_NAMING, *_QUALIFYING):
            return False
        if not following or following[0].role in _CLOSING or piece.word in _COPULAS:
            return True
        is_attached = self.pieces[place - 1].role in (*_NAMING, Role.LEAD)
        goes_on = following[0].word in ("for", "to", "para") and piece.word not in ("you", "que")
        return piece.role is Role.WAIVER or (is_attached and goes_on)

    def _reach_back(self, place: int, importance: Importance | None) -> None:
        for earlier in range(self._subject_start(place), place):
            scope = self.scopes[earlier]
            if scope.importance or self.opening.importance is None:
                is_open = scope.frame is Frame.TASK or scope == self.opening
                self.scopes[earlier] = Scope(importance, Frame.LIST if is_open else scope.frame)

    def _subject_start(self, place: int) -> int:
        """Where the list begins that a trailing cue speaks of."""
        is_aside = self.pieces[place - 1].role is Role.OPEN
        is_narrow = is_aside or self.is_cued
        takes_commas = self.pieces[place].role is Role.REQUIRED and not is_narrow
        depth = 0
        for earlier in range(place - 2, self.clause_start - 1, -1):
            role = self.pieces[earlier].role
            depth += (role is Role.CLOSE) - (role is Role.OPEN)
            depth += earlier == place - 2 and self.pieces[place - 1].role is Role.CLOSE
            if depth > 0:
                continue
            if depth < 0 or (role is Role.COMMA and not takes_commas):
                return earlier + 1
            if role is Role.AND and is_narrow:
                return earlier + 1
            takes_commas |= role in (Role.AND, Role.OR, Role.SIMILAR)
        return self.clause_start

    def _separator(self, place: int) -> None:
        rest = self.pieces[place + 1 :]
        if self.is_denying and _denial_goes_on(rest):
            return
        if self.resumes and _has(rest[:2], Role.LEAD, Role.AND):
            self._declare(*self.resumes)
        if self.pieces[place].role is Role.COMMA or self.is_denying or _has(rest[:1], Role.SKILL):
            self.now, self.is_denying = self.declared, False

    def _boundary(self, place: int) -> None:
        role = self.pieces[place].role
        if role is Role.OPEN:
            self.outside_brackets.append(self.declared)
            self.declared = self.now
        elif role is Role.CLOSE and self.outside_brackets:
            self.now = self.declared = self.outside_brackets.pop()
            self.is_denying = False
        elif role in _CLAUSE_ENDS:
            was_denying, self.is_denying, self.is_cued = self.is_denying, False, False
            self.clause_start = place + 1
            is_aside = (
                self.declared.importance is Importance.PREFERRED
                and self.pieces[0].role not in _CUES
            )
            self.now = self.declared = self.opening if is_aside else self.declared
            if was_denying and self.now.importance:
                self._declare(self._demanded, Frame.LIST)

    def _framing(self, place: int) -> None:
        piece = self.pieces[place]
        if piece.role is Role.JOB:
            self.names_a_job |= self.section is Section.OPEN and self.now.importance is not None
        elif self.is_denying:
            return
        elif piece.role is Role.AS_JOB:
            self._job_title()
        elif piece.role in (Role.LEAD, Role.YEARS, Role.LEVEL):
            self._lead(piece)
        elif piece.word in _WITH and self.names_a_job and self.now.frame is not Frame.LIST:
            self._lead(piece)
        elif piece.role is Role.DEGREE:
            self._degree(place)
        elif piece.role is Role.STOP:
            self._aside(place)
        elif piece.role is Role.TERMS:
            self._terms(place)
        elif piece.role in (Role.COLON, Role.EXAMPLE, Role.INCLUDING, Role.ANY_OF):
            self.now = self.declared if self.now.importance else self.now

    def _job_title(self) -> None:
        if self.now.importance is None and self.section is Section.OPEN:
            self.names_a_job = True
        self._reframe(Frame.JOB)

    def _lead(self, piece: Piece) -> None:
        if self.now.importance is None and not self.names_a_job:
            return
        if self.now.frame is Frame.EMPLOYER and not self.names_a_job:
            return
        if self.now.frame is Frame.STUDY and piece.role is Role.LEVEL:
            return
        is_demand = self.section is not Section.DUTY and (
            self.now.importance is None or self.declared == self.opening
        )
        is_using = piece.word in (
            "using",
            "use",
            "utilizando",
            "usando",
            "work",
            "working",
            "level",
        )
        importance = self._demanded if is_demand and not is_using else self.now.importance
        if (
            self.names_a_job
            and piece.word in _WITH
            and self.now.importance is not Importance.PREFERRED
        ):
            importance = self._demanded
        self._declare(importance, Frame.LIST)

    def _degree(self, place: int) -> None:
        if self.now.importance is None and not self.names_a_job:
            return
        is_preferred = self.now.importance is Importance.PREFERRED
        self._declare(Importance.PREFERRED if is_preferred else self._demanded, Frame.STUDY)
        if (
            place
            and self.pieces[place - 1].role is Role.SKILL
            and self.pieces[place].word == "degree"
        ):
            self.scopes[-1] = self.now

    def _aside(self, place: int) -> None:
        piece = self.pieces[place]
        if piece.word in _PURPOSE and self.now.frame is Frame.JOB and self.now.importance:
            # "Para reparar máquinas" gives a task, and "para tienda de moda" only a place.
            following = next((p for p in self.pieces[place:] if p.role in _NAMING), piece)
            is_task = (
                self.grammar.is_task(following.word) or following.word in self.grammar.containers
            )
            self._declare(Importance.DUTY if is_task else None, Frame.TASK)
        elif self.now.frame is Frame.EMPLOYER:
            return
        elif piece.size == 1 or _has(self.pieces[self.clause_start : place], *_NAMING):
            self._reframe(Frame.PROSE)

    def _terms(self, place: int) -> None:
        """What follows "Residir en" is a list of places, until a cue says otherwise."""
        self._reframe(Frame.PROSE)
        if _has(self.pieces[place + 1 : place + 2], Role.PREPOSITION, Role.COLON):
            self.declared = self.now


def _denial_goes_on(rest: Sequence[Piece]) -> bool:
    """True at the comma of "No SAP, Sage or Xero needed", but not of "No travel, Excel needed"."""
    for piece in rest:
        if piece.role is Role.OR or piece.word in ("ni", "nor"):
            return True
        if piece.role not in (*_NAMING, Role.COMMA, Role.LINK):
            return False
    return False
