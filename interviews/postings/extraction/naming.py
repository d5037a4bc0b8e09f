"""Decide what, if anything, a phrase asks for, and give it a short name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interviews.postings.extraction.everyday import is_meant
from interviews.postings.extraction.phrases import (
    CONTENT,
    SELF_CONTAINED,
    Phrase,
    Reading,
    trimmed,
)
from interviews.postings.extraction.pieces import Piece
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.unknown import Verdict, guess_kind, is_vague, judge
from interviews.postings.extraction.vocabulary import Role
from skillmemory.language.folding import label_key, words
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import PRODUCT_KINDS, Concept

_LONGEST_FIELD = 60
_MOST_WORDS = 4
_LIKELY, _UNLIKELY = 0.5, 0.3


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
    roles = {piece.role for piece in content}
    if phrase.scope.importance is None or Role.TERMS in roles:
        return []
    if Role.SECTOR in roles or _is_job_title(phrase, content, reading):
        return [name for name in _skills(phrase, reading) if _outlives_a_title(name, reading)]
    if phrase.scope.frame is Frame.STUDY and (studies := _studies(phrase, reading)) is not None:
        return studies
    skills = list(_skills(phrase, reading))
    core = _core(phrase, reading)
    if not core or (skills and not _says_more(core, skills, phrase, reading)):
        return skills + list(_proper_names(phrase, reading) if skills else ())
    if concept := _concept_of(core, reading):
        return [Name(core, phrase, concept.kind, concept)]
    if verdict := judge(core, phrase, reading):
        is_tentative = verdict is Verdict.MAYBE and not any(
            not name.is_tentative for name in skills
        )
        return [Name(core, phrase, guess_kind(core, reading), is_tentative=is_tentative)]
    return skills or (
        [Name(phrase.places, phrase, Kind.TRAIT)] if is_vague(phrase, reading) else []
    )


def _skills(phrase: Phrase, reading: Reading) -> Iterator[Name]:
    for place in phrase.places:
        piece = reading.pieces[place]
        if piece.concept and is_meant(place, phrase, reading):
            is_passing = phrase.scope.frame is not Frame.LIST and (piece.odds or 0) < _LIKELY
            is_tentative = is_passing and piece.is_everyday and piece.kind not in PRODUCT_KINDS
            yield Name(range(place, place + 1), phrase, piece.kind, piece.concept, is_tentative)


def _is_job_title(phrase: Phrase, content: Sequence[Piece], reading: Reading) -> bool:
    head = reading.head(phrase.places)
    if phrase.scope.frame is Frame.JOB:
        return len(content) > 1 or head.role is not Role.SKILL or phrase.is_complement
    is_object = not reading.grammar.is_head_first and content[0].role is Role.VERB
    return head.role is Role.JOB and not is_object and phrase.scope.frame is not Frame.STUDY


def _outlives_a_title(name: Name, reading: Reading) -> bool:
    """A "Python developer" needs Python, but a "sales manager" is only a title."""
    piece = reading.pieces[name.places.start]
    is_acronym = reading.written(name.places).isupper() and reading.is_capitalised(piece)
    return name.kind in SELF_CONTAINED or (is_acronym and not piece.is_everyday)


def _studies(phrase: Phrase, reading: Reading) -> list[Name] | None:
    """The field that a degree is in, or None when the list has moved on to skills."""
    content = reading.content(phrase.places)
    if any(piece.kind in (*SELF_CONTAINED, Kind.INTERPERSONAL) for piece in content):
        return None
    if all(piece.role in (Role.GENERIC, Role.VERB) for piece in content):
        return []
    skills = [place for place in phrase.places if reading.pieces[place].concept]
    is_list = len(skills) == len(content) == len(phrase.places) or len(content) > _MOST_WORDS
    fields = [range(place, place + 1) for place in skills] if is_list else [phrase.places]
    names = [Name(places, phrase, Kind.STUDY, _field(places, reading)) for places in fields]
    return [name for name in names if name.concept or _is_field(name.places, phrase, reading)]


def _is_field(places: range, phrase: Phrase, reading: Reading) -> bool:
    head = reading.head(places)
    is_short = len(reading.written(places)) <= _LONGEST_FIELD
    return (
        is_short
        and head.role is not Role.GENERIC
        and (head.odds or 1) > _UNLIKELY
        and not (phrase.is_complement and len(places) == 1)
    )


def _field(places: range, reading: Reading) -> Concept | None:
    label = reading.grammar.study_label.format(reading.written(places))
    entry = reading.lexicon.by_label(label_key(label))
    if entry and entry[0].kind == Kind.STUDY:
        return entry[0]
    return reading.pieces[places.start].concept if len(places) == 1 else None


def _core(phrase: Phrase, reading: Reading) -> range:
    """The words that name something, without a light verb before or a long tail after."""
    places = phrase.places
    while places and _is_dispensable(places, reading):
        places = trimmed(places[1:], reading)
    if phrase.scope.frame is not Frame.LIST or len(places) > _MOST_WORDS:
        places = _tagged(places, reading)
    named = [place for place in places if reading.role(place) in CONTENT]
    if sum(reading.pieces[place].size for place in named) <= _MOST_WORDS + 1:
        return places
    links = [place for place in places if reading.role(place) is Role.LINK]
    cuts = [link for link in links if 2 <= sum(place < link for place in named) <= _MOST_WORDS]
    return trimmed(range(places.start, cuts[-1]), reading) if cuts else range(0)


def _is_dispensable(places: range, reading: Reading) -> bool:
    first = reading.pieces[places.start]
    is_container = first.word in reading.grammar.containers and len(places) > 2
    is_linked = reading.role(places.start + 1) is Role.LINK
    return (is_container and is_linked) or (
        not first.concept and reading.grammar.is_light_verb(first.word)
    )


def _tagged(places: range, reading: Reading) -> range:
    """Without the words at either end that the tagger rules out."""
    odds = {place: reading.pieces[place].odds for place in places}
    kept = [place for place, each in odds.items() if each is None or each > _UNLIKELY]
    return trimmed(range(kept[0], kept[-1] + 1), reading) if kept else range(0)


def _says_more(core: range, skills: Sequence[Name], phrase: Phrase, reading: Reading) -> bool:
    """True of "poda de olivos", which is not just pruning; false of "tareas de poda"."""
    extra = [piece for piece in reading.content(core) if piece.role is Role.WORD]
    skill = reading.pieces[skills[0].places.start]
    if len(skills) > 1 or not extra or skills[0].places.start not in core:
        return False
    if skill.kind in PRODUCT_KINDS:
        is_vendor = skills[0].places.start == core.start and len(core) == len(extra) + 1
        return is_vendor and all(map(reading.is_capitalised, extra))
    if skill.kind in SELF_CONTAINED:
        return False
    if skill.is_everyday:
        return True
    is_linked = any(reading.role(place) in (Role.LINK, Role.PREPOSITION) for place in core)
    if not (is_linked and skills[0].places.start == core.start):
        extra = [piece for piece in extra if not _is_incidental(piece, reading)]
    is_narrowed = is_linked or (skill.size == 1 and skill.kind != Kind.INTERPERSONAL)
    return bool(extra) and is_narrowed and phrase.scope.frame is Frame.LIST


def _is_incidental(piece: Piece, reading: Reading) -> bool:
    return reading.grammar.is_infinitive(piece.word) or piece.word.endswith(
        reading.grammar.adjective_endings
    )


def _proper_names(phrase: Phrase, reading: Reading) -> Iterator[Name]:
    """Unknown products in a list that has lost its commas."""
    content = reading.content(phrase.places)
    is_run = len(content) == len(phrase.places) and all(map(reading.is_capitalised, content))
    if is_run and sum(piece.kind in PRODUCT_KINDS for piece in content) > 1:
        for place in phrase.places:
            if reading.role(place) is Role.WORD:
                yield Name(range(place, place + 1), phrase, Kind.TOOL)


def _concept_of(core: range, reading: Reading) -> Concept | None:
    """A label that the running text hid, by its case or behind a word such as "the"."""
    if len(core) == 1 and reading.role(core.start) is Role.SKILL:
        return None
    text = reading.written(core)
    entry = reading.lexicon.by_label(label_key(text))
    if entry is None and text.endswith("s") and text[:-1].isupper():
        entry = reading.lexicon.by_label(label_key(text[:-1]))
    if entry is None and len(core) > 1:
        entry = reading.lexicon.by_inflection(words(text), reading.grammar.language)
    is_listed = reading.scopes[core.start].frame is Frame.LIST
    is_safe = len(core) > 1 or (is_listed and entry and not entry[1].is_everyday)
    return entry[0] if entry and is_safe else None
