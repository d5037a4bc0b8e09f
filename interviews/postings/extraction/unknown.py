"""Judge a phrase that the taxonomy does not know."""

from collections import Counter
from enum import IntEnum
from statistics import fmean

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.shape import MOST_WORDS, is_well_formed
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Lexicon

_SHORT_SENTENCE = 18
_SHORTEST_WORD = 4
_SKILLS_OF_A_BROAD_WORD = 8
_CERTAIN, _LIKELY, _PLAUSIBLE, _POSSIBLE = 0.7, 0.5, 0.3, 0.1


class Verdict(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


def judge(core: range, phrase: Phrase, reading: Reading) -> Verdict:
    content = reading.content(core)
    if phrase.scope.frame in (Frame.JOB, Frame.EMPLOYER) or not is_well_formed(core, reading):
        return Verdict.NO
    if len(content) == 1:
        return _judge_word(core.start, phrase, reading)
    if not any(_is_specific(piece, reading) for piece in content):
        return Verdict.NO
    if _is_a_place_or_a_title(core, phrase, reading):
        return Verdict.NO
    if content[0].odds is None:
        return _judge_by_position(core, phrase, reading)
    odds = fmean(piece.odds or 0 for piece in content)
    is_plausible = phrase.scope.frame is Frame.LIST and odds > _PLAUSIBLE
    if odds > _LIKELY or (is_plausible and reading.is_led(core)):
        return Verdict.YES
    return Verdict(is_plausible or _is_plainly_listed(phrase, reading))


def is_vague(phrase: Phrase, reading: Reading) -> bool:
    """True of what is wanted, but too vague to ask about: "structured", "deliver results"."""
    first, *rest = content = reading.content(phrase.places)
    if fmean(piece.odds or 0 for piece in content) < _CERTAIN or phrase.is_complement:
        return False
    if rest:
        return len(content) <= MOST_WORDS and _is_a_whole_task(phrase.places, reading)
    is_adjective = first.role is Role.WORD and first.word.endswith(reading.grammar.endings.trait)
    is_whole = reading.role(phrase.places.stop + 1) is not Role.WORD
    return is_adjective and is_whole and phrase.scope.importance is not Importance.DUTY


def _is_a_whole_task(places: range, reading: Reading) -> bool:
    """True of "share best practices", but not of "provide support" or "ensuring customers"."""
    verb, last = reading.pieces[places.start], reading.pieces[places[-1]]
    has_object = verb.role is Role.VERB and last.role in (Role.GENERIC, Role.JOB)
    is_thin = reading.grammar.is_light_verb(verb.word) or not last.word.endswith("s")
    is_bare = (
        is_thin
        and len(reading.content(places)) == 2
        and Role.PREPOSITION not in map(reading.role, places)
    )
    goes_on = reading.role(places.stop) is Role.STOP and reading.grammar.is_light_verb(verb.word)
    return has_object and not is_bare and not goes_on and is_well_formed(places, reading)


def guess_kind(core: range, reading: Reading) -> str:
    content, head, grammar = reading.content(core), reading.head(core), reading.grammar
    if kind := grammar.kind_words.get(singular(head.word, grammar.language)):
        return kind
    if head.concept and head.kind not in (Kind.STUDY, Kind.TRAIT):
        return head.kind
    is_proper = all(reading.is_capitalised(p) and not grammar.is_task(p.word) for p in content)
    if is_proper and len(content) <= 2:
        return Kind.TOOL
    is_known = any(p.word in grammar.signals.knowing for p in reading.pieces[: core.start])
    return Kind.KNOWLEDGE if is_known and not grammar.is_task(content[0].word) else Kind.PRACTICE


def _is_a_place_or_a_title(core: range, phrase: Phrase, reading: Reading) -> bool:
    """Outside a list of requirements, and with no product near, "Kansas City" is no skill."""
    is_proper = reading.written(core).istitle() and not reading.text.istitle()
    return is_proper and not phrase.is_listed and not reading.product_count


def _is_specific(piece: Piece, reading: Reading) -> bool:
    """False of verbs and of nouns that name nothing on their own."""
    if piece.role is Role.SKILL:
        return piece.size > 1 or reading.grammar.role_of(piece.word) is Role.WORD
    return piece.role is Role.WORD and not reading.grammar.is_infinitive(piece.word)


def _judge_by_position(core: range, phrase: Phrase, reading: Reading) -> Verdict:
    """Without a tagger, a phrase's place and the form of its first word decide."""
    if phrase.is_listed:
        is_proper = all(map(reading.is_capitalised, reading.content(core)))
        is_product = is_proper and reading.product_count > 0
        return Verdict.YES if is_product or reading.is_led(core) else Verdict.MAYBE
    is_task = reading.grammar.is_task(reading.pieces[core.start].word) or core != phrase.places
    return Verdict(is_task and phrase.scope.frame is Frame.TASK and not phrase.is_complement)


def _judge_word(place: int, phrase: Phrase, reading: Reading) -> Verdict:
    """One word must make sense without the words that it was listed with."""
    piece = reading.pieces[place]
    is_adverb = piece.word.endswith("ly") and not reading.is_capitalised(piece)
    if piece.role is not Role.WORD or is_adverb or _is_broad(piece, reading):
        return Verdict.NO
    if reading.is_capitalised(piece):
        return _judge_proper_name(piece, phrase, reading)
    is_noun = len(piece.word) >= _SHORTEST_WORD and not reading.grammar.is_dependent(piece.word)
    if not (is_noun and phrase.is_listed and len(phrase.places) == 1):
        return Verdict.NO
    if (piece.odds or 0) > _LIKELY and reading.grammar.is_task(piece.word):
        return Verdict.YES
    return Verdict(_is_plainly_listed(phrase, reading) and not _is_a_gloss(place, reading))


def _judge_proper_name(piece: Piece, phrase: Phrase, reading: Reading) -> Verdict:
    """A capital marks a product, but also a town and an employer."""
    written, products = reading.text[piece.start : piece.end], reading.product_count
    is_a_place = phrase.is_complement and products < 2 and (piece.odds or 0) < _CERTAIN
    if len(written) <= 2 or is_a_place:
        return Verdict.NO
    is_in_a_list = phrase.scope.frame is Frame.LIST
    if (piece.odds or 0) > _LIKELY and (is_in_a_list or products or not written.istitle()):
        return Verdict.YES
    if is_in_a_list and (products or reading.is_led(phrase.places)):
        return Verdict.YES if (piece.odds or 1) > _PLAUSIBLE else Verdict.MAYBE
    has_company = products > (1 if phrase.scope.frame is Frame.PROSE else 0)
    is_possible = has_company or _is_plainly_listed(phrase, reading)
    return Verdict(is_possible and (piece.odds or 1) > _POSSIBLE)


def _is_a_gloss(place: int, reading: Reading) -> bool:
    """A plain word in brackets only illustrates the phrase before them."""
    roles = [piece.role for piece in reading.pieces[:place]]
    return roles.count(Role.OPEN) > roles.count(Role.CLOSE)


def _is_plainly_listed(phrase: Phrase, reading: Reading) -> bool:
    """A short list needs no tagger, which knows few trades."""
    has_tagger = reading.pieces[phrase.places.start].odds is not None
    return phrase.is_listed and (len(reading.pieces) <= _SHORT_SENTENCE or not has_tagger)


def _is_broad(piece: Piece, reading: Reading) -> bool:
    is_acronym = reading.is_capitalised(piece) and reading.text[piece.start : piece.end].isupper()
    return piece.size == 1 and not is_acronym and piece.word in _broad_words(reading.lexicon)


@lexicon_index
def _broad_words(lexicon: Lexicon) -> frozenset[str]:
    """A word in the names of many skills, such as "analysis", is not the name of one."""
    counts = Counter(
        word
        for concept in lexicon.concepts.values()
        for word in {word for name in concept.names for word in words(name.text)}
    )
    return frozenset(word for word, count in counts.items() if count >= _SKILLS_OF_A_BROAD_WORD)
