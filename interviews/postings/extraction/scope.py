"""Work out what governs each word of a sentence: "Excel required, SAP a plus, no travel"."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.reach import denial_goes_on, looks_back, subject_length
from interviews.postings.extraction.roles import CONTENT, Role, Section
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.taxonomy.kinds import Kind

_CUES = (Role.REQUIRED, Role.PREFERRED, Role.WAIVER)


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


UNASKED = Scope(None, Frame.PROSE)


def read_scopes(
    pieces: Sequence[Piece], section: Section, opening: Scope, grammar: Grammar
) -> list[Scope]:
    """One scope for each piece, starting from the one that the sentence opens with."""
    walk = _Walk(pieces, section, opening, grammar)
    for place in range(len(pieces)):
        walk.step(place)
    return walk.scopes


class _Walk:
    """Reads left to right. A cue that follows its subject reaches back over what was read."""

    def __init__(
        self, pieces: Sequence[Piece], section: Section, opening: Scope, grammar: Grammar
    ) -> None:
        self.pieces, self.section, self.opening, self.grammar = pieces, section, opening, grammar
        self.demand = Importance.PREFERRED if section is Section.PREFERRED else Importance.REQUIRED
        self.scopes: list[Scope] = []
        self.now = opening
        # What a comma returns to after an aside, and what brackets and "preferably in…" interrupt.
        self.declared = opening
        self.outside_brackets: list[Scope] = []
        self.interrupted: Scope | None = None
        self.clause_start = 0
        self.is_cued = self.is_denying = self.names_a_job = False

    def step(self, place: int) -> None:
        match self.pieces[place].role:
            case Role.WORD | Role.SKILL | Role.GENERIC | Role.LINK:
                pass
            case Role.REQUIRED | Role.PREFERRED | Role.WAIVER:
                self._cue(place)
            case Role.COMMA | Role.AND:
                self._separator(place)
            case Role.OPEN | Role.CLOSE as bracket:
                self._bracket(bracket)
            case Role.SEMICOLON | Role.CONTRAST:
                self._new_clause(place)
            case Role.DENIAL:
                self.now, self.is_denying = UNASKED, True
            case Role.BLURB | Role.OFFER as topic:
                self._turn_to_the_employer(topic)
            case Role.DUTY | Role.SEEKING as topic if self.section is not Section.OFFER:
                self._turn_to_the_job(topic)
            case _ if not self.is_denying:
                self._framing(place)
        self.scopes.append(self.now)

    def _framing(self, place: int) -> None:
        piece = self.pieces[place]
        is_about_someone = self.now.importance is not None or self.names_a_job
        match piece.role:
            case Role.JOB:
                self.names_a_job |= self.section is Section.OPEN and is_about_someone
            case Role.AS_JOB:
                self.names_a_job |= self.section is Section.OPEN and not is_about_someone
                self._reframe(Frame.JOB)
            case Role.LEAD | Role.YEARS | Role.LEVEL if is_about_someone:
                self._lead(piece)
            case Role.PREPOSITION if self.names_a_job and self.now.frame is not Frame.LIST:
                if piece.word in self.grammar.signals.having:
                    self._declare(self._wanted, Frame.LIST if self.now.importance else Frame.TASK)
            case Role.DEGREE if is_about_someone:
                self._degree(place)
            case Role.STOP:
                self._aside(place)
            case Role.TERMS:
                self._terms(place)
            case Role.COLON | Role.EXAMPLE | Role.INCLUDING | Role.ANY_OF if self.now.importance:
                self.now = self.declared

    def _declare(self, importance: Importance | None, frame: Frame) -> None:
        self.now = self.declared = Scope(importance, frame)

    def _reframe(self, frame: Frame) -> None:
        self.now = Scope(self.now.importance, frame)

    @property
    def _wanted(self) -> Importance:
        return Importance.PREFERRED if self.now.importance is Importance.PREFERRED else self.demand

    def _turn_to_the_employer(self, topic: Role) -> None:
        if topic is Role.BLURB and self.opening.frame is Frame.LIST and self.scopes:
            self.now = UNASKED
        else:
            self.names_a_job &= topic is Role.BLURB
            self._declare(*UNASKED)

    def _turn_to_the_job(self, topic: Role) -> None:
        if topic is Role.SEEKING:
            self.names_a_job = True
            self._declare(self.demand, Frame.JOB)
        else:
            is_listed = self.section in (Section.REQUIRED, Section.PREFERRED)
            self._declare(self.demand if is_listed else Importance.DUTY, Frame.TASK)

    def _cue(self, place: int) -> None:
        cue, rest = self.pieces[place], self.pieces[place + 1 :]
        importance = {Role.REQUIRED: self.demand, Role.PREFERRED: Importance.PREFERRED}.get(
            cue.role
        )
        if cue.role is Role.REQUIRED and self._is_figure_of_speech(place):
            self._reframe(Frame.PROSE)
        elif cue.role is Role.REQUIRED and self._follows_a_preference(place):
            self._reframe(Frame.LIST)
        elif looks_back(self.pieces[self.clause_start : place], cue, rest, self.grammar.signals):
            if not self.is_denying:
                self._reach_back(place, importance)
            self.now, self.is_denying, self.clause_start = self.declared, False, place + 1
        else:
            is_aside = place and cue.role is Role.PREFERRED and has_role(rest[:1], Role.PREPOSITION)
            self.interrupted = self.declared if is_aside else None
            self.is_cued, self.is_denying = True, False
            self._declare(importance, Frame.LIST)

    def _is_figure_of_speech(self, place: int) -> bool:
        """Among duties, "complete the required forms" requires nothing of the candidate."""
        if self.section not in (Section.DUTY, Section.OFFER, Section.BLURB) or place == 0:
            return False
        is_named = any(piece.kind in (Kind.LICENCE, Kind.LANGUAGE) for piece in self.pieces)
        return not (is_named or has_role(self.pieces, Role.LEAD, Role.DEGREE))

    def _follows_a_preference(self, place: int) -> bool:
        """True in "ideally you have" and "se valorará que tengas"."""
        before = self.pieces[max(place - 3, 0) : place]
        is_preferred = self.now.importance is Importance.PREFERRED
        return is_preferred and has_role(before, Role.PREFERRED) and not has_role(before, *CONTENT)

    def _reach_back(self, place: int, importance: Importance | None) -> None:
        clause = self.pieces[self.clause_start : place]
        length = subject_length(clause, self.pieces[place], is_second_cue=self.is_cued)
        for earlier in range(place - length, place):
            scope = self.scopes[earlier]
            if scope.importance or self.opening.importance is None:
                is_open = scope.frame is Frame.TASK or scope == self.opening
                self.scopes[earlier] = Scope(importance, Frame.LIST if is_open else scope.frame)

    def _separator(self, place: int) -> None:
        rest = self.pieces[place + 1 :]
        if self.is_denying and denial_goes_on(rest, self.grammar.signals):
            return
        if self.interrupted and has_role(rest[:2], Role.LEAD, Role.AND):
            self._declare(*self.interrupted)
        is_comma = self.pieces[place].role is Role.COMMA
        if is_comma or self.is_denying or has_role(rest[:1], Role.SKILL):
            self.now, self.is_denying = self.declared, False

    def _bracket(self, bracket: Role) -> None:
        if bracket is Role.OPEN:
            self.outside_brackets.append(self.declared)
            self.declared = self.now
        elif self.outside_brackets:
            self._declare(*self.outside_brackets.pop())
            self.is_denying = False

    def _new_clause(self, place: int) -> None:
        """A preference ends with its clause, unless the whole sentence opened with it."""
        is_preferred = self.declared.importance is Importance.PREFERRED
        is_over = is_preferred and self.pieces[0].role not in _CUES
        self._declare(*self.opening if is_over else self.declared)
        if self.is_denying and self.now.importance:
            self._declare(self.demand, Frame.LIST)
        self.is_denying = self.is_cued = False
        self.clause_start = place + 1

    def _lead(self, lead: Piece) -> None:
        is_employers = self.now.frame is Frame.EMPLOYER and not self.names_a_job
        if is_employers or (self.now.frame is Frame.STUDY and lead.role is Role.LEVEL):
            return
        is_unsaid = self.now.importance is None or self.declared == self.opening
        is_means = self.section is Section.DUTY or lead.word in self.grammar.signals.means
        self._declare(
            self.demand if is_unsaid and not is_means else self.now.importance, Frame.LIST
        )

    def _degree(self, place: int) -> None:
        self._declare(self._wanted, Frame.STUDY)
        # The field comes first in "accounting degree".
        is_after_field = has_role(self.pieces[:place][-1:], Role.SKILL)
        if is_after_field and self.grammar.role_of(self.pieces[place].word) is Role.GENERIC:
            self.scopes[-1] = self.now

    def _aside(self, place: int) -> None:
        piece = self.pieces[place]
        is_purpose = piece.word in self.grammar.signals.purpose
        if is_purpose and self.now.frame is Frame.JOB and self.now.importance:
            self._declare(Importance.DUTY if self._gives_a_task(place) else None, Frame.TASK)
        elif self.now.frame is not Frame.EMPLOYER and not self._is_preamble(place):
            self._reframe(Frame.PROSE)

    def _gives_a_task(self, place: int) -> bool:
        """True of "para reparar máquinas", and false of "para tienda de moda"."""
        word = next((piece.word for piece in self.pieces[place:] if piece.role in CONTENT), "")
        return self.grammar.is_task(word) or word in self.grammar.signals.containers

    def _is_preamble(self, place: int) -> bool:
        """True of "at least" before anything has been named."""
        is_first = not has_role(self.pieces[self.clause_start : place], *CONTENT)
        return is_first and self.pieces[place].size > 1

    def _terms(self, place: int) -> None:
        """What follows "residir en" is a list of places, until a cue says otherwise."""
        self._reframe(Frame.PROSE)
        if has_role(self.pieces[place + 1 : place + 2], Role.PREPOSITION, Role.COLON):
            self.declared = self.now
