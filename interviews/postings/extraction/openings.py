"""What a sentence is taken to be about, before any cue in it says otherwise."""

from collections.abc import Sequence

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.layout import layout
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.roles import Role, Section
from interviews.postings.extraction.scope import UNASKED, Frame, Scope
from interviews.postings.extraction.sections import PlacedSentence
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.kinds import Kind

_SHORT_POSTING = 300
_FIRST_WORDS = 4
_RUN_OF_ORDERS = 3
_ASKING = (Role.REQUIRED, Role.PREFERRED, Role.SEEKING, Role.DUTY, Role.LEAD, Role.DEGREE)
_TURNING = (*_ASKING, Role.AS_JOB)
_BY_SECTION = {
    Section.REQUIRED: Scope(Importance.REQUIRED, Frame.LIST),
    Section.PREFERRED: Scope(Importance.PREFERRED, Frame.LIST),
    Section.DUTY: Scope(Importance.DUTY, Frame.TASK),
    Section.BLURB: UNASKED,
    Section.OFFER: UNASKED,
}


class Openings:
    """Follows a posting in order, since a list of requirements often ends with no heading."""

    def __init__(self, sentences: Sequence[PlacedSentence]) -> None:
        self._has_lists = any(sentence.section is Section.REQUIRED for sentence in sentences)
        self._is_short = not sentences or sentences[-1].end <= _SHORT_POSTING
        self._abandoned: Section | None = None
        self._orders = 0

    def is_silent(self, sentence: PlacedSentence, spelt: Phrase, grammar: Grammar) -> bool:
        """Blurb and perks are worth reading only where some cue might turn them round."""
        if _BY_SECTION.get(sentence.section) is not UNASKED:
            return False
        self._abandoned = self._abandoned if sentence.section is self._abandoned else None
        return not any(cue.role in _TURNING for cue in grammar.cues_in(spelt))

    def scope(self, sentence: PlacedSentence, pieces: Sequence[Piece], grammar: Grammar) -> Scope:
        self._follow(sentence, pieces)
        self._orders = self._orders + 1 if _is_an_order(pieces, grammar) else 0
        scope = _BY_SECTION.get(sentence.section) or self._unheaded(sentence, pieces)
        if self._abandoned:
            return UNASKED
        if scope.importance is None:
            return _BY_SECTION[Section.REQUIRED] if _asks_outright(pieces, grammar) else scope
        if not sentence.is_item and _is_about_the_employer(pieces, sentence, grammar):
            return Scope(Importance.DUTY, Frame.EMPLOYER)
        if scope.importance is Importance.DUTY and _describes_the_candidate(pieces, grammar):
            return _BY_SECTION[Section.REQUIRED]
        if self._is_a_stray_duty(sentence):
            return _BY_SECTION[Section.DUTY]
        first = pieces[0]
        has_subject = first.role is Role.STOP and first.size == 1
        if has_subject and first.word not in grammar.signals.purpose:
            return Scope(scope.importance, Frame.PROSE)
        return scope

    def _follow(self, sentence: PlacedSentence, pieces: Sequence[Piece]) -> None:
        """After "We offer…", a section says nothing more until a line plainly asks again."""
        if pieces[0].role is Role.OFFER and not sentence.is_item:
            self._abandoned = sentence.section
        elif sentence.section is not self._abandoned or has_role(pieces[:_FIRST_WORDS], *_ASKING):
            self._abandoned = None

    def _is_a_stray_duty(self, sentence: PlacedSentence) -> bool:
        """An order under no heading is a duty, and so is a run of them among requirements."""
        if self._is_short or sentence.section not in (Section.OPEN, Section.REQUIRED):
            return False
        return self._orders >= (1 if sentence.section is Section.OPEN else _RUN_OF_ORDERS)

    def _unheaded(self, sentence: PlacedSentence, pieces: Sequence[Piece]) -> Scope:
        if self._has_lists:
            return Scope(Importance.DUTY, Frame.TASK)
        skills = sum(piece.role is Role.SKILL for piece in pieces)
        is_enumeration = has_role(pieces, Role.COMMA) and (self._is_short or skills > 1)
        is_list = sentence.is_item or is_enumeration or skills == len(pieces)
        is_prose = has_role(pieces, Role.STOP, Role.JOB, Role.BLURB)
        return Scope(Importance.REQUIRED, Frame.LIST if is_list and not is_prose else Frame.TASK)


def _asks_outright(pieces: Sequence[Piece], grammar: Grammar) -> bool:
    """A line such as "Experiencia en soldadura" asks for it, under whichever heading it strayed."""
    is_lead = pieces[0].word in (*grammar.signals.knowing, *grammar.signals.experience)
    return is_lead and has_role(pieces[1:2], Role.PREPOSITION, Role.LINK)


def _describes_the_candidate(pieces: Sequence[Piece], grammar: Grammar) -> bool:
    """True of "Proven ability to…" and "Strong writing skills", where their heading was lost."""
    opener, signals = pieces[0], grammar.signals
    first = next((piece for piece in pieces if piece.role not in (Role.FILLER, Role.LEVEL)), opener)
    if first.role is Role.LEAD:
        return first.word in (*signals.ability, *signals.knowing, *signals.experience)
    is_praised = first is not opener and opener.word in layout().openers
    return first.kind == Kind.LICENCE or (is_praised and first.role is not Role.VERB)


def _is_an_order(pieces: Sequence[Piece], grammar: Grammar) -> bool:
    """True of "Prepare the monthly accounts"."""
    first = pieces[0]
    if grammar.is_head_first or len(pieces) <= _FIRST_WORDS or has_role(pieces, *_ASKING):
        return False
    return first.role in (Role.VERB, Role.SKILL) and first.word.removesuffix("s") in layout().verbs


def _is_about_the_employer(
    pieces: Sequence[Piece], sentence: PlacedSentence, grammar: Grammar
) -> bool:
    """True of "We build…", "Trabajamos…" and "Acme makes…"."""
    first = pieces[0]
    if first.role in _ASKING:
        return False
    is_we = first.role is Role.STOP and first.word.endswith(grammar.endings.first_person)
    if is_we or first.word in grammar.signals.first_person:
        return True
    is_name = sentence.section is Section.OPEN and first.role is Role.WORD
    after_name = (
        p for p in pieces[1 : _FIRST_WORDS + 1] if p.role not in (Role.WORD, Role.GENERIC)
    )
    verb = next(after_name, first)
    is_described = verb.role is Role.STOP and verb.word in grammar.signals.describing
    return is_name and (is_described or (verb.role is Role.VERB and verb.word.endswith("s")))
