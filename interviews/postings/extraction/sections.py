"""Cut a posting into sentences, each under the heading that governs it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from interviews.postings.extraction.vocabulary import Section, layout
from skillmemory.language.folding import fold, words
from skillmemory.language.vocabulary import Phrase

_LONGEST_LABEL = 14
_LONGEST_TITLE = 6
_LONGEST_SENTENCE = 1200
_PRECEDENCE = (Section.PREFERRED, Section.OFFER, Section.REQUIRED, Section.DUTY, Section.BLURB)

_LINE = re.compile(r"[^\n]+")
_MARKER = re.compile(r"(?:(?:\d{1,2}|[a-z])[.)] |[^\w(¿¡.\"“<+]|[¿.+] )*")
_SENTENCE_END = re.compile(r"(?<![.!?…])[.!?…]+ +")
_LAST_WORD = re.compile(r"[\w.]{1,8}$")
_LABEL = re.compile(r"([^:?]{2,120})(?::(?!//|\d\d)|\?) *")


@dataclass(frozen=True, slots=True)
class Sentence:
    """`is_item` marks a bullet, a line of its own or what follows a heading's colon."""

    start: int
    end: int
    section: Section
    is_item: bool


def read_sentences(text: str) -> Iterator[Sentence]:
    section = Section.OPEN
    for line in _LINE.finditer(text):
        spans = list(_spans(text, line.start(), line.end()))
        current = section
        for start, end in spans:
            is_bullet = spans[0][0] > line.start()
            is_item = is_bullet or (len(spans) == 1 and text[end - 1] not in ".!?")
            opened, body = _heading(text, start, end, is_bullet)
            if opened:
                current = opened
                if body == end or _outlasts_its_line(opened, section, is_bullet):
                    section = opened
            elif is_field(text[start:end]):
                continue
            if body < end:
                yield Sentence(body, end, current, is_item or body > start)
            elif not _is_plain_heading(text[start:end]) and len(words(text[start:end])) > 4:
                yield Sentence(start, end, current, is_item=False)


def label_of(line: str) -> Phrase:
    label = _LABEL.match(line)
    return words(label[1]) if label else ()


def is_field(line: str) -> bool:
    return label_of(line) in layout().fields


def _spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    stops = [
        stop.end()
        for stop in _SENTENCE_END.finditer(text, start, end)
        if not _is_abbreviation(text[max(start, stop.start() - 8) : stop.start()])
    ]
    for left, right in zip([start, *stops], [*stops, end], strict=True):
        marker = _MARKER.match(text, left, right)
        yield from _bounded(text, marker.end() if marker else left, right)


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Text with no punctuation at all is read in parts, which keeps the work linear."""
    while start < end:
        stop = end
        if end - start > _LONGEST_SENTENCE:
            stop = (
                text.rfind(" ", start, start + _LONGEST_SENTENCE) + 1 or start + _LONGEST_SENTENCE
            )
        if body := text[start:stop].rstrip():
            yield start, start + len(body)
        start = stop


def _is_abbreviation(before: str) -> bool:
    word = _LAST_WORD.search(before)
    return word is not None and fold(word[0]) in layout().abbreviations


def _heading(text: str, start: int, end: int, is_bullet: bool) -> tuple[Section | None, int]:
    """The section that a sentence opens, if any, and where its own content starts."""
    sentence = text[start:end]
    if _is_plain_heading(sentence):
        return layout().headings[words(sentence)], end
    if label := _LABEL.match(sentence):
        return _labelled(words(label[1]), start, start + label.end(), end)
    if not is_bullet and _looks_like_a_title(sentence):
        opened = _section_by_word(words(sentence))
        is_skill = opened in (Section.REQUIRED, Section.PREFERRED)
        return (None, start) if is_skill or not opened else (opened, end)
    return None, start


def _labelled(label: Phrase, start: int, body: int, end: int) -> tuple[Section | None, int]:
    if label in layout().fields and body < end:
        return None, start
    if label in layout().headings:
        return layout().headings[label], body
    if label in layout().fields:
        return Section.OFFER, body
    opened = _section_by_word(label) if len(label) <= _LONGEST_LABEL else None
    return opened, end if opened and body == end and len(label) < 3 else start


def _is_plain_heading(sentence: str) -> bool:
    return len(sentence) < 70 and words(sentence) in layout().headings


def _looks_like_a_title(sentence: str) -> bool:
    found = sentence.split()
    is_capitalised = all(word[0].isupper() for word in found if len(word) > 3)
    return len(found) <= _LONGEST_TITLE and is_capitalised and not sentence.endswith(".")


def _section_by_word(label: Phrase) -> Section | None:
    runs = (label[place : place + size] for size in (1, 2, 3, 4) for place in range(len(label)))
    named = {layout().heading_words.get(run) for run in runs}
    return next((section for section in _PRECEDENCE if section in named), None)


def _outlasts_its_line(opened: Section, around: Section, is_bullet: bool) -> bool:
    """ "Deseable: francés" in a list of requirements says nothing about the next line."""
    return not (is_bullet or (opened is Section.PREFERRED and around is Section.REQUIRED))
