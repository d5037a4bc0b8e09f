"""Judge a phrase that the taxonomy does not know."""

from collections.abc import Sequence
from statistics import fmean

from interviews.postings.extraction.phrases import Phrase, Reading
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.vocabulary import Role
from skillmemory.language.inflection import singular
from skillmemory.taxonomy.kinds import Kind

_LONGEST_NAME = 120
_SHORT_SENTENCE = 16
# How sure the tagger must be, by what the place in the sentence already suggests.
_ODDS_NEEDED = {Frame.LIST: 0.25, Frame.TASK: 0.5, Frame.STUDY: 0.5, Frame.PROSE: 0.6}


def is_worth_asking(core: range, phrase: Phrase, reading: Reading) -> bool:
    content = reading.content(core)
    if not 1 < len(reading.written(core)) <= _LONGEST_NAME or not _is_specific(content, reading):
        return False
    if phrase.scope.frame is Frame.JOB or _is_clause(core, reading):
        return False
    if content[0].odds is None:
        return _is_in_position(content, phrase, reading)
    if len(content) == 1 and not _stands_alone(content[0], phrase, reading):
        return False
    return _is_plainly_listed(core, phrase, reading) or (
        fmean(piece.odds or 0 for piece in content) > _ODDS_NEEDED[phrase.scope.frame]
    )


def guess_kind(core: range, reading: Reading) -> str:
    content = reading.content(core)
    head = content[0 if reading.grammar.is_head_first else -1]
    if kind := reading.grammar.kind_words.get(singular(head.word, reading.grammar.language)):
        return kind
    if head.concept and head.kind != Kind.STUDY:
        return head.kind
    is_proper = all(map(reading.is_capitalised, content)) and not any(map(reading.is_task, content))
    if is_proper and len(content) <= 2:
        return Kind.TOOL
    is_studied = any(
        piece.word in reading.grammar.knowing for piece in reading.pieces[: core.start]
    )
    return Kind.KNOWLEDGE if is_studied and not reading.is_task(head) else Kind.PRACTICE


def _is_specific(content: Sequence[Piece], reading: Reading) -> bool:
    """Something must be left when verbs and empty nouns are set aside."""
    if len(content) == 1:
        return content[0].role is Role.WORD
    return any(
        piece.role is Role.SKILL or (piece.role is Role.WORD and not reading.is_infinitive(piece))
        for piece in content
    )


def _is_clause(core: range, reading: Reading) -> bool:
    """True of the subject of a sentence, and of words that run on past a name."""
    pieces = reading.pieces[core.start : core.stop]
    if any(piece.role is Role.NUMBER for piece in pieces):
        return True
    if reading.grammar.is_head_first:
        return pieces[0].word.endswith(reading.grammar.finite_endings) and len(pieces) > 1
    return len(pieces) > 1 and pieces[-1].role is Role.VERB and pieces[-1].word.endswith("ed")


def _is_in_position(content: Sequence[Piece], phrase: Phrase, reading: Reading) -> bool:
    """Without a tagger, a phrase's place and the form of its first word decide."""
    head = content[0]
    if phrase.scope.frame is Frame.LIST and not phrase.is_complement:
        return len(content) > 1 or _stands_alone(head, phrase, reading)
    if len(content) == 1:
        return phrase.scope.frame is not Frame.PROSE and _is_brand(head, reading)
    is_task = reading.is_task(head) or phrase.places.start < reading.pieces.index(head)
    return phrase.scope.frame is Frame.TASK and not phrase.is_complement and is_task


def _stands_alone(piece: Piece, phrase: Phrase, reading: Reading) -> bool:
    """Whether a single word makes sense without the words that it was listed with."""
    if _is_brand(piece, reading):
        return True
    if reading.is_capitalised(piece):
        return phrase.scope.frame is Frame.LIST or (piece.odds or 0) > 0.8
    is_partial = reading.is_infinitive(piece) or piece.word.endswith(
        reading.grammar.adjective_endings
    )
    is_listed = phrase.scope.frame is Frame.LIST and not phrase.is_complement
    return is_listed and not is_partial and len(piece.word) > 3 and len(phrase.places) == 1


def _is_brand(piece: Piece, reading: Reading) -> bool:
    rest = reading.text[piece.start + 1 : piece.end]
    return reading.has_lower_case and rest != rest.lower()


def _is_plainly_listed(core: range, phrase: Phrase, reading: Reading) -> bool:
    """A short list needs no tagger, which knows few trades."""
    is_short = len(reading.pieces) <= _SHORT_SENTENCE
    is_whole = core == phrase.places and not phrase.is_complement
    return phrase.scope.frame is Frame.LIST and is_short and is_whole
