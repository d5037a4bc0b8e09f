"""List every run of words in a sentence that might name a skill. Most do not: `scorer` decides."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from interviews.postings.extraction.cueing import is_cued
from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.phrases import SELF_CONTAINED, Phrase
from interviews.postings.extraction.pieces import has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.senses import label_at, names_someone, skill_of
from interviews.postings.extraction.studies import fields_in, names_a_field
from interviews.postings.extraction.trade import Shown, Trade, names_with
from skillmemory.language.inflection import singular
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.lexicon import Concept
from skillmemory.taxonomy.occupations import occupations_in

_MOST_WORDS, _MOST_PIECES = 5, 8
_SHORT_PHRASE, _SHORT_SENTENCE = 3, 12
_LEAST_SIGNS, _FIRST_WORDS = 2, 4
_LONGEST_NAME = 120
_UNLIKELY = 0.1
_SKILLS_OF_A_BROAD_WORD = 8
_NOT_IN_A_NAME = re.compile(r"""[!?*"“”]|['’]s$|^\d\d|^[A-C][12]-""")
_JOINTS = (Role.PREPOSITION, Role.AND, Role.SLASH)
_PADDING = (Role.LINK, Role.FILLER)
_NAMING = (Role.WORD, Role.SKILL)


@dataclass(frozen=True, eq=False)
class Name:
    """`places` are its pieces in the sentence, and `phrase` is where it starts."""

    places: range
    phrase: Phrase
    kind: str
    concept: Concept | None = None
    is_demanded: bool = False


def suggest(
    phrases: Sequence[Phrase],
    reading: Reading,
    trade: Trade,
    shown: Sequence[Shown],
    barred: Set[int],
) -> Iterator[Name]:
    """They overlap. None holds a barred place."""
    for phrase in phrases:
        if phrase.scope.importance and not _is_about_others(phrase, reading):
            for name in _names_from(phrase, reading, trade, shown):
                if barred.isdisjoint(name.places) and not _is_small_print(name, reading):
                    yield replace(name, is_demanded=True) if _is_demanded(name, reading) else name


def _is_demanded(name: Name, reading: Reading) -> bool:
    """True of all that follows "experience in", and of a product among the requirements."""
    phrase = name.phrase
    if phrase.scope.frame is not Frame.LIST or phrase.scope.importance is Importance.DUTY:
        return False
    if name.concept and name.kind in SELF_CONTAINED:
        return True
    is_a_line = reading.is_item and len(name.places) == len(reading.pieces)
    is_plain = bool(name.concept) or len(reading.pieces) <= _SHORT_SENTENCE
    return is_plain and name.places == phrase.places and (is_a_line or is_cued(phrase, reading))


def _is_small_print(name: Name, reading: Reading) -> bool:
    """The forklift in "must lift 50 pounds, stand all day and drive a forklift" is not."""
    if reading.small_print_signs < _LEAST_SIGNS or name.phrase.scope.importance is Importance.DUTY:
        return False
    is_held = name.concept and name.kind in (Kind.LICENCE, Kind.LANGUAGE, Kind.EQUIPMENT)
    return not (is_held or has_role(reading.pieces[:_FIRST_WORDS], Role.LEAD))


def _names_from(
    phrase: Phrase, reading: Reading, trade: Trade, shown: Sequence[Shown]
) -> Iterator[Name]:
    if names_a_field(phrase, reading):
        for places, concept in fields_in(phrase, reading):
            yield Name(places, phrase, Kind.STUDY, concept)
        return
    labels = [
        Name(range(place, place + 1), phrase, concept.kind, concept)
        for place in phrase.places
        if (concept := label_at(place, phrase, reading, trade, shown))
    ]
    runs = {places: skill_of(places, reading, trade, shown) for places in _runs_in(phrase, reading)}
    whole = runs.get(phrase.places)
    is_one_product = whole is not None and whole.kind in PRODUCT_KINDS and len(phrase.places) > 1
    if not is_one_product and not any(_narrows(run, labels, phrase, reading) for run in runs):
        yield from labels
    for places, concept in runs.items():
        yield Name(places, phrase, concept.kind if concept else _kind(places, reading), concept)


def _is_about_others(phrase: Phrase, reading: Reading) -> bool:
    """True of "our Python developers", and of blurb, unless it lists the tools in use."""
    if phrase.scope.frame is Frame.EMPLOYER:
        products = filter(reading.is_plainly_a_product, reading.pieces)
        named = list(filter(reading.is_capitalised, products))
        return len(named) < 2 or all(piece.is_everyday for piece in named)
    before = reading.pieces[phrase.places.start - 1].word if phrase.places.start else ""
    is_ours = before in reading.grammar.signals.first_person
    return is_ours and reading.head(phrase.places).role is Role.JOB


def _runs_in(phrase: Phrase, reading: Reading) -> Iterator[range]:
    content = reading.content(phrase.places)
    # A sector is a condition.
    is_sector = phrase.scope.frame is Frame.LIST and reading.head(phrase.places).role is Role.SECTOR
    is_sought = phrase.scope.frame is Frame.JOB and has_role(reading.pieces, Role.SEEKING)
    if reading.is_foreign or is_sector or has_role(content, Role.TERMS):
        return
    is_unlikely = not phrase.is_listed and all((p.odds or 1) < _UNLIKELY for p in content)
    if is_unlikely or (is_sought and len(content) == 1 and not phrase.is_complement):
        return
    core = _core(phrase, reading) if len(content) <= _SHORT_PHRASE else []
    for start in phrase.places:
        for places in _runs_from(start, reading) if _may_start(start, phrase, reading) else ():
            if all(place in places for place in core) and _reads_as_a_name(places, reading):
                yield places


def _core(phrase: Phrase, reading: Reading) -> list[int]:
    """The words that a name cannot leave out of a short phrase."""
    places = [place for place in phrase.places if reading.role(place) in _NAMING]
    if any(_is_new_item(place, reading) for place in places[1:]):
        return []
    if reading.grammar.is_head_first:
        return places
    return [p for p in places if not reading.grammar.is_dependent(reading.pieces[p].word)]


def _narrows(run: range, labels: Sequence[Name], phrase: Phrase, reading: Reading) -> bool:
    """ "Poda de olivos" is not just pruning, though "tareas de poda" is."""
    if run != phrase.places or not labels or len(reading.content(run)) > _SHORT_PHRASE:
        return False
    pieces, grammar = [reading.pieces[name.places.start] for name in labels], reading.grammar
    if any(p.size > 1 or p.kind in (*SELF_CONTAINED, Kind.INTERPERSONAL) for p in pieces):
        return False
    if len(pieces) > 1:
        # "Chainsaw maintenance", unless it is a list that has lost its commas.
        is_a_compound = (len(run) == len(pieces)) != grammar.is_head_first
        return is_a_compound and phrase.is_listed and reading.head(run).is_everyday
    has_noun = Role.LINK in map(reading.role, run) and has_role(reading.content(run), Role.WORD)
    has_noun |= any(
        word.endswith(grammar.endings.relational) or not grammar.is_dependent(word)
        for word in (piece.word for piece in reading.content(run) if piece.role is Role.WORD)
    )
    return has_noun and (phrase.is_listed or (pieces[0].is_everyday and grammar.is_head_first))


def _runs_from(start: int, reading: Reading) -> Iterator[range]:
    """Over one preposition or conjunction at most, and within one scope."""
    named = joints = 0
    for place in range(start, min(start + _MOST_PIECES, len(reading.pieces))):
        piece = reading.pieces[place]
        joints += piece.role in _JOINTS
        named += piece.size * (piece.role in CONTENT)
        is_inside = piece.role in CONTENT or piece.role in _JOINTS or piece.role in _PADDING
        if not is_inside or joints > 1 or named > _MOST_WORDS:
            return
        if piece.role in (Role.TERMS, Role.SECTOR):
            return
        if reading.scopes[place].importance != reading.scopes[start].importance:
            return
        if piece.role in CONTENT and _may_end(place, reading):
            yield range(start, place + 1)


def _may_start(place: int, phrase: Phrase, reading: Reading) -> bool:
    """A name never starts in the middle of a compound."""
    piece, before = reading.pieces[place], reading.pieces[place - 1]
    if piece.role not in CONTENT or (
        not piece.concept and reading.grammar.is_light_verb(piece.word)
    ):
        return False
    if place == phrase.places.start or before.role not in _NAMING or _is_new_item(place, reading):
        return True
    return reading.grammar.is_dependent(before.word) or place == 1


def _may_end(place: int, reading: Reading) -> bool:
    piece, after, grammar = reading.pieces[place], reading.role(place + 1), reading.grammar
    if not (grammar.is_head_first or piece.concept) and grammar.is_dependent(piece.word):
        return after not in (*CONTENT, Role.AND) and not piece.word.endswith("ed")
    if after not in _NAMING:
        return True
    is_gerund = reading.pieces[place + 1].word.endswith(reading.grammar.endings.gerund or "ing")
    return is_gerund or _is_new_item(place + 1, reading)


def _is_new_item(place: int, reading: Reading) -> bool:
    """In a list that has lost its commas."""
    piece, before = reading.pieces[place], reading.pieces[place - 1]
    is_turn = reading.is_capitalised(piece) and reading.text[before.start].islower()
    return is_turn or piece.begins or piece.kind in SELF_CONTAINED or before.kind in SELF_CONTAINED


def _reads_as_a_name(places: range, reading: Reading) -> bool:
    written, content = reading.written(places), reading.content(places)
    if not 1 < len(written) <= _LONGEST_NAME or _NOT_IN_A_NAME.search(written):
        return False
    if names_someone(places, reading):
        is_held = reading.role(places.start - 1) is Role.AS_JOB and reading.is_led(places)
        return is_held and bool(occupations_in(reading.lexicon, written))
    if len(content) == 1:
        # A word in the names of many skills, such as "analysis", is not the name of one.
        is_broad = names_with(reading.lexicon)[content[0].word] >= _SKILLS_OF_A_BROAD_WORD
        return content[0].role is Role.WORD and (not is_broad or reading.is_acronym(places))
    if not has_role(content, *_NAMING, Role.VERB):
        return False
    # A product stands alone, unless its maker's name leads another's: "Oracle Hyperion".
    if any(map(reading.is_plainly_a_product, content)):
        rest = reading.pieces[places.start + 1 : places.stop]
        return all(piece.role is not Role.SKILL and reading.is_capitalised(piece) for piece in rest)
    # Two skills in a row are two requirements.
    return sum(bool(piece.concept) and not piece.is_everyday for piece in content) < 2


def _kind(places: range, reading: Reading) -> str:
    content, head, grammar = reading.content(places), reading.head(places), reading.grammar
    if kind := grammar.kind_words.get(singular(head.word, grammar.language)):
        return kind
    if head.concept and head.kind != Kind.STUDY:
        return head.kind
    is_proper = all(reading.is_capitalised(p) and not grammar.is_task(p.word) for p in content)
    if is_proper and len(content) <= 2 and reading.scopes[places.start].frame is not Frame.JOB:
        return Kind.TOOL
    is_known = any(p.word in grammar.signals.knowing for p in reading.pieces[: places.start])
    return Kind.KNOWLEDGE if is_known and not grammar.is_task(content[0].word) else Kind.PRACTICE
