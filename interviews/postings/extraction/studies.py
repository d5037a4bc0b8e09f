"""Read the fields that follow a degree: "BSc in Physics, Mathematics or a related field"."""

from interviews.postings.extraction.phrases import SELF_CONTAINED, Phrase
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.scope import Frame
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Concept

_LONGEST_FIELD = 60
_MOST_WORDS = 4


def names_a_field(phrase: Phrase, reading: Reading) -> bool:
    """False once the list has moved on, as in "Grado en Derecho, inglés y Excel"."""
    kinds = {piece.kind for piece in reading.content(phrase.places)}
    is_skill = not kinds.isdisjoint((*SELF_CONTAINED, Kind.INTERPERSONAL))
    return phrase.scope.frame is Frame.STUDY and not is_skill


def fields_in(phrase: Phrase, reading: Reading) -> list[tuple[range, Concept | None]]:
    content = reading.content(phrase.places)
    if all(piece.role in (Role.GENERIC, Role.VERB) for piece in content):
        return []
    known = [range(place, place + 1) for place in phrase.places if reading.pieces[place].concept]
    is_several = len(known) == len(phrase.places) or len(content) > _MOST_WORDS
    fields = [
        (each, _concept(each, reading)) for each in (known if is_several else [phrase.places])
    ]
    return [
        field for field in fields if field[1] or len(reading.written(field[0])) <= _LONGEST_FIELD
    ]


def _concept(places: range, reading: Reading) -> Concept | None:
    """The degree in a subject, where the taxonomy tells it from the subject itself."""
    label = reading.grammar.study_label.format(reading.written(places))
    entry = reading.lexicon.by_label(label_key(label))
    if entry and entry[0].kind == Kind.STUDY:
        return entry[0]
    return reading.pieces[places.start].concept if len(places) == 1 else None
