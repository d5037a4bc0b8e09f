"""Judge a phrase that the taxonomy does not know."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from statistics import fmean

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.phrases import Phrase, Reading
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.vocabulary import Role
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular
from skillmemory.language.phrases import is_agent
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Lexicon

_NOT_IN_A_NAME = re.compile(r"""[!?'’"“”]|^\d\d""")
_LONGEST_NAME = 120
_MOST_WORDS = 5
_SHORT_SENTENCE = 18
_SHORTEST_WORD = 4
_SKILLS_OF_A_BROAD_WORD = 8
_CERTAIN, _SURE, _POSSIBLE = 0.7, 0.5, 0.1
# How sure the tagger must be, by what the place in the sentence already suggests.
_ODDS_NEEDED = {Frame.LIST: 0.3, Frame.TASK: 0.5, Frame.STUDY: 0.5, Frame.PROSE: 0.6}


class Verdict(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


def judge(core: range, phrase: Phrase, reading: Reading) -> Verdict:
    content = reading.content(core)
    if phrase.scope.frame not in _ODDS_NEEDED or not _is_well_formed(core, reading):
        return Verdict.NO
    if len(content) == 1:
        return _judge_word(content[0], phrase, reading)
    if not any(_is_specific(piece, reading) for piece in content):
        return Verdict.NO
    if content[0].odds is None:
        return _judge_by_position(core, phrase, reading)
    odds = fmean(piece.odds or 0 for piece in content)
    if odds > _SURE:
        return Verdict.YES
    is_likely = odds > _ODDS_NEEDED[phrase.scope.frame]
    if phrase.scope.frame is Frame.LIST and is_likely and reading.is_led(core):
        return Verdict.YES
    return Verdict(is_likely or _is_plainly_listed(phrase, reading))


def is_vague(phrase: Phrase, reading: Reading) -> bool:
    """True of what is plainly wanted, but too vague to ask about: "structured", "deliver results"."""
    first, *rest = content = reading.content(phrase.places)
    if fmean(piece.odds or 0 for piece in content) < _CERTAIN or phrase.is_complement:
        return False
    if rest:
        has_object = rest[-1].role in (Role.GENERIC, Role.JOB) and not rest[-1].word.endswith("al")
        is_short = len(content) <= _MOST_WORDS and _is_well_formed(phrase.places, reading)
        return first.role is Role.VERB and has_object and is_short
    is_adjective = first.role is Role.WORD and first.word.endswith(reading.grammar.trait_endings)
    is_whole = reading.role(phrase.places.stop + 1) is not Role.WORD
    return is_adjective and is_whole and phrase.scope.importance is not Importance.DUTY


def guess_kind(core: range, reading: Reading) -> str:
    content, head, grammar = reading.content(core), reading.head(core), reading.grammar
    if kind := grammar.kind_words.get(singular(head.word, grammar.language)):
        return kind
    if head.concept and head.kind not in (Kind.STUDY, Kind.TRAIT):
        return head.kind
    is_proper = all(reading.is_capitalised(p) and not grammar.is_task(p.word) for p in content)
    if is_proper and len(content) <= 2:
        return Kind.TOOL
    is_studied = any(piece.word in grammar.knowing for piece in reading.pieces[: core.start])
    return Kind.KNOWLEDGE if is_studied and not grammar.is_task(content[0].word) else Kind.PRACTICE


def _is_well_formed(core: range, reading: Reading) -> bool:
    """False of words that run on past a name, or stop short of one."""
    written, pieces = reading.written(core), reading.pieces[core.start : core.stop]
    if not 1 < len(written) <= _LONGEST_NAME or _NOT_IN_A_NAME.search(written):
        return False
    if any(piece.role is Role.NUMBER for piece in pieces) or reading.is_foreign:
        return False
    if reading.grammar.is_head_first:
        return not _is_someone(core, reading)
    return len(pieces) == 1 or _ends_in_a_noun(core, reading)


def _is_someone(core: range, reading: Reading) -> bool:
    """True of the trade in "se requiere tapicero con…", whether or not it is a known one."""
    is_cued = reading.role(core.start - 1) in (Role.REQUIRED, Role.SEEKING)
    is_described = reading.role(core.stop) in (Role.PREPOSITION, Role.STOP)
    return is_cued and is_described and is_agent(reading.head(core).word, reading.grammar.language)


def _ends_in_a_noun(core: range, reading: Reading) -> bool:
    first, *inner, last = reading.pieces[core.start : core.stop]
    if singular(last.word, reading.grammar.language) in reading.grammar.empty_heads:
        return first.role is Role.VERB
    if last.role is not Role.SKILL and last.word.endswith(
        (*reading.grammar.adjective_endings, "ly")
    ):
        return last.word in _last_words(reading.lexicon)
    if last.role is Role.VERB and (first.role is Role.VERB or last.word.endswith("ing")):
        return last.word.endswith("ing") and first.role is not Role.VERB or last.word.endswith("s")
    articles = [piece for piece in inner[1:] if piece.role is Role.LINK]
    return not articles or any(piece.word == "of" for piece in inner)


def _is_specific(piece: Piece, reading: Reading) -> bool:
    """False of verbs and empty nouns, and of the adjectives that go with anything."""
    if piece.role is Role.SKILL:
        return reading.grammar.role_of(piece.word) is Role.WORD or piece.size > 1
    return piece.role is Role.WORD and not reading.grammar.is_infinitive(piece.word)


def _judge_by_position(core: range, phrase: Phrase, reading: Reading) -> Verdict:
    """Without a tagger, a phrase's place and the form of its first word decide."""
    if phrase.is_complement:
        return Verdict.NO
    if phrase.scope.frame is Frame.LIST:
        is_named = all(map(reading.is_capitalised, reading.content(core))) and reading.product_count
        return Verdict.YES if is_named or reading.is_led(core) else Verdict.MAYBE
    is_task = reading.grammar.is_task(reading.pieces[core.start].word) or core != phrase.places
    return Verdict(phrase.scope.frame is Frame.TASK and is_task)


def _judge_word(piece: Piece, phrase: Phrase, reading: Reading) -> Verdict:
    """One word must make sense without the words that it was listed with."""
    if piece.role is not Role.WORD:
        return Verdict.NO
    is_listed = phrase.scope.frame is Frame.LIST and not phrase.is_complement
    if reading.is_capitalised(piece) and not _is_broad(piece, reading):
        return _judge_proper_name(piece, phrase, reading)
    if not is_listed or len(phrase.places) > 1 or not _is_whole_noun(piece, reading):
        return Verdict.NO
    if (piece.odds or 0) > _SURE and reading.grammar.is_task(piece.word):
        return Verdict.YES
    return Verdict(_is_plainly_listed(phrase, reading) and _is_asked_for(piece, reading))


def _judge_proper_name(piece: Piece, phrase: Phrase, reading: Reading) -> Verdict:
    """A capital marks a product, but also a town and an employer."""
    is_listed = phrase.scope.frame is Frame.LIST
    is_short = piece.end - piece.start <= 2
    if phrase.is_complement and reading.product_count < 2 and (piece.odds or 0) < _CERTAIN:
        return Verdict.NO
    is_brand = not reading.text[piece.start : piece.end].istitle() or reading.product_count > 0
    if (piece.odds or 0) > _SURE and not is_short and (is_listed or is_brand):
        return Verdict.YES
    if is_listed and not is_short and (reading.product_count or reading.is_led(phrase.places)):
        return Verdict.YES if (piece.odds or 1) > _ODDS_NEEDED[Frame.LIST] else Verdict.MAYBE
    is_possible = _is_plainly_listed(phrase, reading) or reading.product_count > 0
    return Verdict(is_possible and not is_short and (piece.odds or 1) > _POSSIBLE)


def _is_whole_noun(piece: Piece, reading: Reading) -> bool:
    grammar = reading.grammar
    is_partial = grammar.is_infinitive(piece.word) or piece.word.endswith(grammar.adjective_endings)
    return len(piece.word) >= _SHORTEST_WORD and not is_partial and not _is_broad(piece, reading)


def _is_asked_for(piece: Piece, reading: Reading) -> bool:
    """A word in brackets only glosses the one before it."""
    before: Sequence[Piece] = [other for other in reading.pieces if other.start < piece.start]
    return sum((other.role is Role.OPEN) - (other.role is Role.CLOSE) for other in before) <= 0


def _is_plainly_listed(phrase: Phrase, reading: Reading) -> bool:
    """A short list needs no tagger, which knows few trades."""
    is_short = len(reading.pieces) <= _SHORT_SENTENCE or reading.pieces[0].odds is None
    return phrase.scope.frame is Frame.LIST and is_short and not phrase.is_complement


def _is_broad(piece: Piece, reading: Reading) -> bool:
    return piece.size == 1 and piece.word in _broad_words(reading.lexicon)


@lru_cache(maxsize=2)
def _last_words(lexicon: Lexicon) -> frozenset[str]:
    """A word that ends a longer name is a noun, whatever it looks like: "supply", "cable"."""
    kinds = (Kind.PRACTICE, Kind.EQUIPMENT, Kind.KNOWLEDGE)
    names = (
        name for each in lexicon.concepts.values() if each.kind in kinds for name in each.names
    )
    return frozenset(words(name.text)[-1] for name in names if " " in name.text)


@lru_cache(maxsize=2)
def _broad_words(lexicon: Lexicon) -> frozenset[str]:
    """A word in the names of many skills, such as "analysis", is not the name of one."""
    counts = Counter(
        word
        for concept in lexicon.concepts.values()
        for word in {word for name in concept.names for word in words(name.text)}
    )
    return frozenset(word for word, count in counts.items() if count >= _SKILLS_OF_A_BROAD_WORD)
