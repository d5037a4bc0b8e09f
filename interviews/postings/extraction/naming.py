"""Decide what, if anything, a phrase asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interviews.postings.extraction.everyday import is_meant
from interviews.postings.extraction.labels import is_foreign_initials
from interviews.postings.extraction.phrases import SELF_CONTAINED, Phrase
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.shape import core_of
from interviews.postings.extraction.studies import fields_in, names_a_field
from interviews.postings.extraction.unknown import Verdict, guess_kind, is_vague, judge
from skillmemory.language.folding import label_key, words
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.lexicon import Concept

_LIKELY = 0.5


@dataclass(frozen=True)
class Name:
    """`places` are its pieces in the sentence, and `phrase` is where it was found."""

    places: range
    phrase: Phrase
    kind: str
    concept: Concept | None = None
    is_tentative: bool = False


def names_in(phrase: Phrase, reading: Reading) -> list[Name]:
    content = reading.content(phrase.places)
    if phrase.scope.importance is None or has_role(content, Role.TERMS):
        return []
    if has_role(content, Role.SECTOR) or _is_job_title(phrase, reading):
        return [name for name in _skills(phrase, reading) if _outlives_a_title(name, reading)]
    if names_a_field(phrase, reading):
        fields = fields_in(phrase, reading)
        return [Name(places, phrase, Kind.STUDY, concept) for places, concept in fields]
    skills, core = list(_skills(phrase, reading)), core_of(phrase, reading)
    if not core or (skills and not _says_more(core, skills, reading)):
        return [*skills, *_unknown_products(phrase, reading)]
    return _as_a_whole(core, phrase, skills, reading)


def _as_a_whole(core: range, phrase: Phrase, skills: list[Name], reading: Reading) -> list[Name]:
    if concept := _hidden_label(core, phrase, reading):
        return [Name(core, phrase, concept.kind, concept)]
    if verdict := judge(core, phrase, reading):
        is_tentative = verdict is Verdict.MAYBE and all(name.is_tentative for name in skills)
        return [Name(core, phrase, guess_kind(core, reading), is_tentative=is_tentative)]
    if not skills and is_vague(phrase, reading):
        return [Name(phrase.places, phrase, Kind.TRAIT)]
    return skills


def _skills(phrase: Phrase, reading: Reading) -> Iterator[Name]:
    for place in phrase.places:
        piece = reading.pieces[place]
        if piece.concept and is_meant(place, phrase, reading):
            is_passing = phrase.scope.frame is not Frame.LIST and (piece.odds or 0) < _LIKELY
            is_tentative = is_passing and piece.is_everyday and piece.kind not in PRODUCT_KINDS
            yield Name(range(place, place + 1), phrase, piece.kind, piece.concept, is_tentative)


def _is_job_title(phrase: Phrase, reading: Reading) -> bool:
    head, first = reading.head(phrase.places), reading.pieces[phrase.places.start]
    if phrase.scope.frame is Frame.JOB:
        return len(phrase.places) > 1 or head.role is not Role.SKILL or phrase.is_complement
    # "Train engineers" and "mentoring junior developers" are tasks.
    is_gerund = first.kind == Kind.INTERPERSONAL and first.word.endswith("ing")
    is_task = first.role is Role.VERB or is_gerund
    return head.role is Role.JOB and not is_task and phrase.scope.frame is not Frame.STUDY


def _outlives_a_title(name: Name, reading: Reading) -> bool:
    """A "Python developer" needs Python, but "our Python developers" are other people."""
    piece, start = reading.pieces[name.places.start], name.phrase.places.start
    if start and reading.pieces[start - 1].word in reading.grammar.signals.first_person:
        return False
    return name.kind in SELF_CONTAINED or (
        reading.is_acronym(name.places) and not piece.is_everyday
    )


def _says_more(core: range, skills: Sequence[Name], reading: Reading) -> bool:
    """True of "poda de olivos", which is not just pruning; false of "tareas de poda"."""
    place = skills[0].places.start
    skill = reading.pieces[place]
    extra = [piece for piece in reading.content(core) if piece.role is Role.WORD]
    if _is_a_compound(core, skills[0].phrase, reading):
        return True
    if len(skills) > 1 or not extra or place not in core:
        return False
    if skill.kind in PRODUCT_KINDS:
        is_vendor = place == core.start and len(core) == len(extra) + 1
        return is_vendor and all(map(reading.is_capitalised, extra))
    if skill.kind in SELF_CONTAINED:
        return False
    is_listed = skills[0].phrase.scope.frame is Frame.LIST
    return skill.is_everyday or (is_listed and _is_narrowed(place, core, extra, reading))


def _is_a_compound(core: range, phrase: Phrase, reading: Reading) -> bool:
    """Two labels may make one English name: "chainsaw maintenance", "drafting leases"."""
    pieces = reading.pieces[core.start : core.stop]
    if len(pieces) != 2 or reading.grammar.is_head_first or not phrase.is_listed:
        return False
    are_open = all(p.concept and p.size == 1 and p.kind not in SELF_CONTAINED for p in pieces)
    return are_open and pieces[-1].is_everyday and not reading.is_capitalised(pieces[-1])


def _is_narrowed(place: int, core: range, extra: Sequence[Piece], reading: Reading) -> bool:
    """A noun narrows a skill. An adjective or a verb only dresses it."""
    skill, grammar = reading.pieces[place], reading.grammar
    is_linked = has_role(reading.pieces[core.start : core.stop], Role.LINK, Role.PREPOSITION)
    if is_linked and place == core.start:
        return True
    if any(piece.word.endswith(grammar.endings.relational) for piece in extra):
        return skill.size == 1 and skill.kind != Kind.INTERPERSONAL
    has_noun = not all(grammar.is_dependent(piece.word) for piece in extra)
    return has_noun and (is_linked or (skill.size == 1 and skill.kind != Kind.INTERPERSONAL))


def _unknown_products(phrase: Phrase, reading: Reading) -> Iterator[Name]:
    """Those in a list of products that has lost its commas."""
    pieces = reading.pieces[phrase.places.start : phrase.places.stop]
    products = sum(piece.kind in PRODUCT_KINDS for piece in pieces)
    if products > 1 and all(map(reading.is_capitalised, pieces)):
        for place in phrase.places:
            if reading.role(place) is Role.WORD:
                yield Name(range(place, place + 1), phrase, Kind.TOOL)


def _hidden_label(core: range, phrase: Phrase, reading: Reading) -> Concept | None:
    """A label that the running text hid, by its case, its plural or a longer label around it."""
    text, lexicon = reading.written(core), reading.lexicon
    is_plural_acronym = text.endswith("s") and text[:-1].isupper()
    entry = lexicon.by_label(label_key(text[:-1] if is_plural_acronym else text))
    if len(core) > 1:
        entry = entry or lexicon.by_inflection(words(text), reading.grammar.language)
        return entry[0] if entry else None
    is_plain = reading.role(core.start) is not Role.SKILL and phrase.scope.frame is Frame.LIST
    if not entry or entry[1].is_everyday or is_foreign_initials(*entry, reading.grammar):
        return None
    return entry[0] if is_plain else None
