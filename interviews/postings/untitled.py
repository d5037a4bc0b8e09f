"""What to call a posting that has no title."""

import re
from collections.abc import Iterator
from itertools import takewhile

from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from interviews.postings.extraction.header import is_title
from interviews.postings.extraction.layout import layout
from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.sections import label_of, read_sentences
from interviews.postings.extraction.vocabulary import Grammar, grammar
from interviews.postings.hiring import phrases
from skillmemory.language.folding import Token, tokens, words
from skillmemory.language.tongues import language_of

_LONGEST = 60
_OPENING = 2_000
_LONGEST_CUE = 4
_CLAUSE_END = re.compile(r"[\n.,;:!(]")


def first_line(text: str) -> str:
    return Truncator(text[:_OPENING].partition("\n")[0]).chars(_LONGEST)


def name_for(text: str) -> str:
    """Its first line, unless that only opens a section, as "Requisitos" does."""
    first = text[:_OPENING].partition("\n")[0]
    if {words(first), label_of(first)}.isdisjoint(layout().headings):
        return first_line(text)
    opening = text[:_OPENING]
    language = language_of(opening)
    if title := _title_within(opening, grammar(language)):
        return title
    said = (opening[each.start : each.end].rstrip(".") for each in read_sentences(opening))
    # In the posting's language, since the name is stored with what happens to the job.
    with translation.override(language):
        name = _("Untitled job: %(opening)s") % {"opening": ", ".join(said) or first}
        return Truncator(name).chars(_LONGEST)


def _title_within(text: str, rules: Grammar) -> str:
    """The line under a heading such as "About the job", or else whom the employer seeks."""
    first, second, *_rest = [*filter(None, text.split("\n")), ""]
    if layout().headings.get(words(first)) in (Section.OPEN, Section.DUTY) and is_title(
        second, rules
    ):
        return second
    for sought in (name for clause in _CLAUSE_END.split(text) for name in _sought_in(clause)):
        if is_title(sought, rules) and phrases("not_in_a_title").isdisjoint(zip(words(sought))):
            return sought[0].upper() + sought[1:]
    return ""


def _sought_in(clause: str) -> Iterator[str]:
    found, said = tokens(clause), words(clause)
    place = 0
    while place < len(said):
        sizes = range(_LONGEST_CUE, 0, -1)
        size = next((n for n in sizes if said[place : place + n] in phrases("before_a_title")), 0)
        place += size or 1
        if size and (name := list(takewhile(_goes_on, found[place:]))):
            yield clause[name[0].start : name[-1].end]


def _goes_on(token: Token) -> bool:
    return (token.word,) not in phrases("after_a_title")
