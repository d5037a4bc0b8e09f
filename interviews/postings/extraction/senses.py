"""Say which skill some words name, if any. Whether the posting asks for it is another question."""

from collections.abc import Sequence

from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.labels import is_foreign_initials, names_a_job
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame
from interviews.postings.extraction.trade import Shown, Trade, name_roots, roots_of
from skillmemory.language.folding import label_key, words
from skillmemory.language.inflection import singular
from skillmemory.language.phrases import is_agent
from skillmemory.language.vocabulary import vocabulary
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.occupations import occupations_in

_NEIGHBOURHOOD = 3
_LIKELY = 0.5
_PLAIN = (Role.WORD, Role.GENERIC)
_AFTER_A_VERB = (Role.PREPOSITION, Role.STOP, Role.LINK)
_LONGEST_INITIALS = 4
_TOLD_BY_DEEDS = (Kind.PRACTICE, Kind.KNOWLEDGE, Kind.INTERPERSONAL, Kind.EQUIPMENT)


def label_at(
    place: int, phrase: Phrase, reading: Reading, trade: Trade, shown: Sequence[Shown]
) -> Concept | None:
    piece = reading.pieces[place]
    if not piece.concept:
        return None
    is_in_doubt = piece.end - piece.start <= _LONGEST_INITIALS and not trade.share(piece.concept)
    if is_in_doubt and (other := _other_sense(place, reading, trade, shown)):
        return other
    return piece.concept if _is_meant(place, phrase, reading, trade) else None


def _is_meant(place: int, phrase: Phrase, reading: Reading, trade: Trade) -> bool:
    piece, places = reading.pieces[place], range(place, place + 1)
    is_alien = piece.concept is not None and trade.is_alien(piece.concept)
    match piece.kind:
        case Kind.TOOL | Kind.TECHNOLOGY:
            is_a_word = piece.is_everyday or piece.end - piece.start == 1
            is_usual = piece.end - piece.start > 1 and reading.is_acronym(places) and not is_alien
            return not is_a_word or is_usual or _is_the_product(place, phrase, reading)
        case Kind.LANGUAGE:
            return not _is_a_nationality(place, phrase, reading)
        case Kind.LICENCE:
            # Among the duties, "LVN" is someone to work with.
            return phrase.scope.frame is Frame.LIST or not _is_a_colleague(place, phrase, reading)
        case Kind.TRAIT:
            # "Persona responsable", but not "responsable de compras".
            return not (piece.is_everyday and has_role(reading.content(phrase.places), *_PLAIN))
    if reading.is_in_a_foreign_run and piece.size == 1:
        return False
    if piece.kind != Kind.INTERPERSONAL and names_a_job(
        words(reading.written(places)), reading.grammar
    ):
        return reading.is_led(places)
    is_the_job = piece.concept and trade.share(piece.concept, by_title=True)
    if piece.is_everyday and not is_the_job and _shares_an_object(place, phrase, reading):
        return False
    return not (is_alien and _is_loose(place, phrase, reading))


def _is_a_colleague(place: int, phrase: Phrase, reading: Reading) -> bool:
    is_a_duty = phrase.scope.importance is Importance.DUTY
    text = reading.written(range(place, place + 1))
    return is_a_duty and text.isupper() and bool(occupations_in(reading.lexicon, text))


def _is_loose(place: int, phrase: Phrase, reading: Reading) -> bool:
    """True of a plain word among the duties, and of a label that is reworded in passing."""
    piece = reading.pieces[place]
    if piece.is_everyday:
        return phrase.scope.importance is Importance.DUTY
    is_reworded = not reading.lexicon.by_label(label_key(reading.text[piece.start : piece.end]))
    return is_reworded and piece.size > 1 and len(reading.content(phrase.places)) > 1


def _shares_an_object(place: int, phrase: Phrase, reading: Reading) -> bool:
    """True of the first word in the duty "recepción y validación de datos"."""
    grammar, following = reading.grammar, reading.pieces[place + 1 : place + 3]
    is_a_duty = phrase.scope.importance is Importance.DUTY and grammar.is_head_first
    if not is_a_duty or len(following) < 2 or following[0].role is not Role.AND:
        return False
    has_object = following[1].size > 1 or reading.role(place + 3) is Role.LINK
    return has_object and grammar.is_task(following[1].word)


def skill_of(
    places: range, reading: Reading, trade: Trade, shown: Sequence[Shown]
) -> Concept | None:
    """For words that hold no single label: one that their form hid, or the skill of a deed."""
    text, lexicon = reading.written(places), reading.lexicon
    if names_someone(places, reading):
        mains = [pk for each in occupations_in(lexicon, text) for pk in each.main]
        return lexicon.concepts[mains[0]] if mains else None
    is_plural_acronym = text.endswith("s") and text[:-1].isupper()
    entry = lexicon.by_label(label_key(text[:-1] if is_plural_acronym else text))
    if entry and not entry[1].is_everyday and not is_foreign_initials(*entry, reading.grammar):
        return entry[0]
    told = {each.concept for each in shown if _says_it_all(each, places, reading)}
    return told.pop() if len(told) == 1 else None


def names_someone(places: range, reading: Reading) -> bool:
    """True of "line cook", but not of the task "train engineers"."""
    head, first = reading.head(places), reading.pieces[places.start]
    if first is not head and (first.role is Role.VERB or first.word.endswith("ing")):
        return False
    is_sought = reading.role(places.start - 1) in (Role.REQUIRED, Role.SEEKING)
    if is_sought and reading.role(places.stop) is Role.PREPOSITION and not head.concept:
        return is_agent(head.word, reading.grammar.language) or head.role is Role.JOB
    word = singular(head.word, reading.grammar.language)
    return head.role is Role.JOB or (not head.concept and word in _job_nouns(reading.lexicon))


def _says_it_all(deed: Shown, places: range, reading: Reading) -> bool:
    """A deed also shows skills that are broader or only near, so a word of the name must agree."""
    if deed.size < 2 or deed.concept.kind not in _TOLD_BY_DEEDS:
        return False
    if not all(place in places for place in deed.places):
        return False
    language = reading.grammar.language
    named = name_roots(reading.lexicon, deed.concept, language)
    content = [place for place in places if reading.role(place) in CONTENT]
    roots = {p: roots_of(reading.written(range(p, p + 1)), language) for p in content}
    unnamed = [place for place in content if not roots[place] <= named]
    if not unnamed:
        return True
    # Only the verb may differ: "minimize scrap" is scrap reduction, and "tax projects" no planning.
    (verb, *others), rest = unnamed, map(reading.role, content[1:])
    is_a_verb = verb == places.start and reading.grammar.is_task(reading.pieces[verb].word)
    is_exact = Role.WORD in rest or any(reading.pieces[place].concept for place in content[1:])
    return is_a_verb and verb in deed.places and is_exact and not others


def _other_sense(
    place: int, reading: Reading, trade: Trade, shown: Sequence[Shown]
) -> Concept | None:
    """EMR beside Spark is Amazon's, and a nurse's POC is the plan of care."""
    if not reading.written(range(place, place + 1)).isupper():
        return None
    piece = reading.pieces[place]
    senses = [each.concept for each in shown if place in each.places and _means(each, piece)]
    return max(senses, key=trade.share, default=None)


def _means(deed: Shown, piece: Piece) -> bool:
    """SAP is a deed of ERP too, but as an example of it."""
    if not piece.concept or deed.concept.field == piece.concept.field:
        return False
    if piece.kind in PRODUCT_KINDS:
        return piece.is_everyday and piece.word in words(deed.concept.name("en"))
    return deed.size == 1 and deed.concept.kind == piece.kind != Kind.LICENCE


def _is_the_product(place: int, phrase: Phrase, reading: Reading) -> bool:
    """False of "Swift service", "you will excel" and "Patient Access"."""
    piece, before, after = reading.pieces[place], reading.role(place - 1), reading.role(place + 1)
    near = reading.pieces[max(place - _NEIGHBOURHOOD, 0) : place + _NEIGHBOURHOOD + 1]
    has_company = any(each is not piece and reading.is_plainly_a_product(each) for each in near)
    others = [other for other in reading.content(phrase.places) if other is not piece]
    is_alone = all(other.kind in PRODUCT_KINDS for other in others)
    if reading.is_capitalised(piece):
        is_an_ending = before in _PLAIN and reading.is_capitalised(reading.pieces[place - 1])
        if (is_an_ending and not reading.grammar.is_head_first) or piece.end - piece.start == 1:
            return has_company or (is_alone and phrase.is_listed)
        is_likely = (piece.odds or is_alone) > _LIKELY and after is not Role.NUMBER
        return (
            has_company or phrase.is_listed or (is_likely and phrase.scope.frame is not Frame.JOB)
        )
    is_common = reading.grammar.role_of(piece.word) is not Role.WORD and not reading.is_shouted
    if after in _AFTER_A_VERB if place == 0 else is_common:
        return has_company and is_alone
    if reading.is_led(phrase.places) or after in (Role.LEAD, Role.LEVEL):
        return all(other.role is Role.GENERIC or other.concept for other in others)
    is_bare = is_alone and (before is not Role.LINK or reading.is_shouted)
    return is_bare and (has_company or phrase.is_listed)


def _is_a_nationality(place: int, phrase: Phrase, reading: Reading) -> bool:
    """True in "French polishing" and "mercado alemán"."""
    noun = place - 1 if reading.grammar.is_head_first else place + 1
    if noun not in phrase.places or reading.role(noun) not in (Role.WORD, Role.GENERIC):
        return False
    is_new_item = reading.is_capitalised(reading.pieces[max(place, noun)])
    wrappers = vocabulary(reading.grammar.language).language_wrappers
    return not is_new_item and (reading.pieces[noun].word,) not in wrappers


@lexicon_index
def _job_nouns(lexicon: Lexicon) -> frozenset[str]:
    titles = (title for each in lexicon.occupations for title in each.titles)
    heads = {(words(t.text)[0 if t.language == "es" else -1], t.language) for t in titles}
    return frozenset(singular(*head) for head in heads if is_agent(*head))
