"""Guess a pasted posting's title and company, only where it leaves no doubt."""

import re
from collections.abc import Container, Sequence

from interviews.postings.extraction.layout import layout
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.sections import label_of
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.occupations import occupations_in

_FIRST_LINES = 12
_LONGEST = 80
_MOST_WORDS = 8
_NOT_IN_A_TITLE = (Role.SEEKING, Role.REQUIRED, Role.LEAD, Role.STOP, Role.BLURB, Role.OFFER)
_NAME = r"([A-ZÁÉÍÓÚ][\w&'’-]*(?: [A-Z&][\w&'’-]*){0,3})"
_EMPLOYER = re.compile(
    rf"^(?:About {_NAME}:?$|{_NAME} is (?:hiring|looking for|seeking)\b"
    rf"|(?:En|At) {_NAME},? (?:buscamos|estamos buscando|we are (?:hiring|looking))\b)",
    re.MULTILINE,
)


def guess_title(text: str, grammar: Grammar, lexicon: Lexicon) -> str:
    lines = _first_lines(text)
    first = lines[0].partition(". ")[0].strip(" .") if lines else ""
    is_one = is_title(first, grammar) or (
        _is_a_name(first, grammar) and "," not in first and bool(occupations_in(lexicon, first))
    )
    return _field(lines, layout().title_fields) or (first if is_one else "")


def guess_company(text: str, grammar: Grammar) -> str:
    if named := _field(_first_lines(text), layout().company_fields):
        return named
    names = (next(filter(None, match.groups())) for match in _EMPLOYER.finditer(text))
    return next((name for name in names if _is_proper(name, grammar)), "")


def _first_lines(text: str) -> list[str]:
    return [line for line in text.split("\n", _FIRST_LINES)[:_FIRST_LINES] if line]


def _field(lines: Sequence[str], labels: Container[Phrase]) -> str:
    values = (line.partition(":")[2].strip(" .") for line in lines if label_of(line) in labels)
    return next((value for value in values if _is_short(value)), "")


def _is_short(text: str) -> bool:
    return 0 < len(text) <= _LONGEST and len(text.split()) <= _MOST_WORDS


def is_title(line: str, grammar: Grammar) -> bool:
    return _is_a_name(line, grammar) and any(_role(w, grammar) is Role.JOB for w in words(line))


def _is_a_name(line: str, grammar: Grammar) -> bool:
    spelt = words(line)
    if not _is_short(line) or ":" in line or not line[0].isalpha() or spelt in layout().headings:
        return False
    cues = (grammar.cues.get((word,)) for word in spelt)
    return not any(cue and cue.role in _NOT_IN_A_TITLE for cue in cues)


def _is_proper(name: str, grammar: Grammar) -> bool:
    """False of "About Us" and "The Company is hiring"."""
    first = words(name)[0]
    return (first,) not in grammar.cues and _role(first, grammar) is None


def _role(word: str, grammar: Grammar) -> Role | None:
    return grammar.word_roles.get(singular(word, grammar.language))
