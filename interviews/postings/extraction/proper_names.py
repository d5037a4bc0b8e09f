"""Find the words of a sentence that name a place, the employer or a field of a form."""

from collections.abc import Iterator

from interviews.postings.extraction.layout import LISTS
from interviews.postings.extraction.pieces import has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.trade import names_with
from skillmemory.language.folding import words
from skillmemory.language.word_lists import Phrase
from skillmemory.taxonomy.occupations import occupations_in

_LONGEST_FORM_LABEL = 3
_JOINING = (Role.COMMA, Role.AND, Role.OR, Role.SLASH, Role.LINK)


def proper_names_in(reading: Reading, employer: Phrase) -> set[int]:
    """Their places. None of them is ever a skill."""
    return {*_addresses(reading), *_introduced(reading), *_own(reading, employer), *_form(reading)}


def strangers_in(title: Reading) -> Iterator[int]:
    """In a title, a word may be a town or a firm, unless skills have it and it describes a job."""
    is_a_job = has_role(title.pieces, Role.JOB) or occupations_in(title.lexicon, title.text)
    known = names_with(title.lexicon) if is_a_job else ()
    return (
        n
        for n, p in enumerate(title.pieces)
        if not p.concept and p.role in CONTENT and p.word not in known
    )


def _addresses(reading: Reading) -> Iterator[int]:
    """The names in "Python Road" and "calle Java"."""
    step = 1 if reading.grammar.is_head_first else -1
    for place, piece in enumerate(reading.pieces):
        is_named = reading.grammar.is_head_first or reading.is_capitalised(piece)
        if is_named and not piece.concept and piece.word in LISTS.terms("kinds_of_place"):
            run = [place]
            while _is_proper(run[-1] + step, reading):
                run.append(run[-1] + step)
            yield from run if run[1:] else ()


def _introduced(reading: Reading) -> Iterator[int]:
    """The names in "across Kent and Surrey" and "ask for Marta Quiles"."""
    is_listing = False
    for place, piece in enumerate(reading.pieces):
        if is_listing and _is_proper(place, reading) and not piece.concept:
            yield place
        elif piece.word in LISTS.terms("before_a_proper_name"):
            is_listing = not reading.product_count
        elif piece.role not in (*_JOINING, Role.PREPOSITION, Role.COLON):
            is_listing = False


def _own(reading: Reading, employer: Phrase) -> Iterator[int]:
    """Its maker may still ask for "experience with Salesforce"."""
    for start, piece in enumerate(reading.pieces):
        if employer[:1] == (piece.word,) and not reading.text[piece.start].islower():
            for end in range(start + 1, min(start + len(employer), len(reading.pieces)) + 1):
                places = range(start, end)
                if words(reading.written(places)) == employer and not reading.is_led(places):
                    yield from places


def _form(reading: Reading) -> Iterator[int]:
    """The label in "Comienzo: inmediato", but not in "Thatching: 2 years"."""
    roles = [piece.role for piece in reading.pieces[: _LONGEST_FORM_LABEL + 1]]
    wanting = (Role.YEARS, Role.LEVEL, Role.REQUIRED, Role.PREFERRED)
    if Role.COLON in roles and not has_role(reading.pieces, *wanting):
        label = reading.pieces[: roles.index(Role.COLON)]
        yield from (place for place, piece in enumerate(label) if not piece.concept)


def _is_proper(place: int, reading: Reading) -> bool:
    return reading.role(place) in CONTENT and reading.is_capitalised(reading.pieces[place])
