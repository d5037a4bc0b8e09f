"""Cut a posting into sentences, each under the heading that governs it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from interviews.postings.extraction.layout import layout
from interviews.postings.extraction.roles import Section
from skillmemory.language.folding import words
from skillmemory.language.splitting import sentence_spans
from skillmemory.language.vocabulary import Phrase

_LONGEST_LABEL = 14
_LONGEST_BARE_LABEL = 2
_LONGEST_HEADING = 70
_LONGEST_TITLE = 6
_LONGEST_SIGN = 5
_LONGEST_PERK = 100
_LEAST_PERKS, _FIRST_ITEMS = 2, 4
_BULLETS = tuple("-*•")
_QUESTION_WORDS = ("why", "what", "how")
_PRECEDENCE = (Section.PREFERRED, Section.OFFER, Section.REQUIRED, Section.DUTY, Section.BLURB)

_LINE = re.compile(r"[^\n]+")
_MARKER = re.compile(r"(?:(?:\d{1,2}|[a-z])[.)] |[^\w(¿¡.\"“<+]|[¿.+] )*")
_LABEL = re.compile(r"([^:?]{2,120})(?::(?!//|\d\d)|\?) *")


@dataclass(frozen=True, slots=True)
class PlacedSentence:
    """Where a sentence stands. `is_item` marks a bullet, or what follows a heading's colon."""

    start: int
    end: int
    section: Section
    is_item: bool


def read_sentences(text: str) -> Iterator[PlacedSentence]:
    section = Section.OPEN
    lines = list(_lines(text))
    written = [line[0] for line in lines]
    for after, line in enumerate(lines, 1):
        spans = list(_spans(text, line.start(), line.end()))
        is_bullet = bool(spans) and spans[0][0] > line.start()
        current = section
        for start, end in spans:
            opened, body = _heading(text, start, end, is_bullet)
            if not opened and label_of(text[start:end]) in layout().fields:
                continue
            if not opened and _heads_perks(line[0], written[after : after + _FIRST_ITEMS]):
                opened, body = Section.OFFER, end
            current = opened or current
            if opened and (body == end or _outlasts_its_line(opened, section, is_bullet)):
                section = opened
            if body < end:
                yield PlacedSentence(body, end, current, is_item=is_bullet or body > start)


def asks_for_something(text: str, fewest_words: int = 1) -> bool:
    """Whether it has a part on requirements or duties, as a notice or a front page does not."""
    asking = (Section.REQUIRED, Section.PREFERRED, Section.DUTY)
    asked = (text[each.start : each.end] for each in read_sentences(text) if each.section in asking)
    return sum(len(sentence.split()) for sentence in asked) >= fewest_words


def _lines(text: str) -> Iterator[re.Match[str]]:
    """Every line but the value that stands under a label such as "Location:"."""
    is_value = False
    for line in _LINE.finditer(text):
        is_label = line[0].endswith(":")
        if (
            is_label
            or not is_value
            or len(line[0]) > _LONGEST_HEADING
            or words(line[0]) in layout().headings
        ):
            yield line
        is_value = is_label and label_of(line[0]) in layout().fields


def label_of(line: str) -> Phrase:
    label = _LABEL.match(line)
    return words(label[1]) if label else ()


def _spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Without their bullets and numbers."""
    for left, right in sentence_spans(text, start, end):
        # With the space after it, since "1. " is cut off as if it were a sentence.
        marker = _MARKER.match(text, left, min(right + 1, end))
        if (left := marker.end() if marker else left) < right:
            yield left, right


def _heading(text: str, start: int, end: int, is_bullet: bool) -> tuple[Section | None, int]:
    """The section that a sentence opens, if any, and where its own content starts."""
    sentence = text[start:end]
    if len(sentence) <= _LONGEST_HEADING and (section := layout().headings.get(words(sentence))):
        is_item = sentence.endswith(".") or (text[max(start - 2, 0)] in "-*•" and is_bullet)
        return (None if is_item and not sentence.endswith(":") else section), end
    if label := _LABEL.match(sentence):
        return _labelled(words(label[1]), start, start + label.end(), end)
    if not is_bullet and (section := _titled(sentence)):
        return section, end
    return None, start


def _labelled(label: Phrase, start: int, body: int, end: int) -> tuple[Section | None, int]:
    if label in layout().fields:
        return None, start
    if label in layout().headings:
        return layout().headings[label], body
    if len(label) > _LONGEST_LABEL:
        return None, start
    opened = _section_by_word(label, layout().heading_words)
    is_bare = opened and len(label) <= _LONGEST_BARE_LABEL and body == end
    return opened, end if is_bare else start


def _titled(sentence: str) -> Section | None:
    """A line such as "Our Great Benefits" is a heading, but "Benefits administration" is not."""
    if sentence.count(" ") >= _LONGEST_TITLE or not (spelt := words(sentence)):
        return None
    section = _section_by_word(spelt, layout().title_words)
    if section is Section.BLURB:
        return section if _section_by_word(spelt[:2], layout().title_words) else None
    is_last = _section_by_word(spelt[-1:], layout().title_words) or spelt[0] in _QUESTION_WORDS
    is_title = (
        sentence.istitle() or sentence.isupper() or len(spelt) <= 2 or section is Section.OFFER
    )
    return _section_by_word(spelt, layout().heading_words) if is_last and is_title else None


def runs_of(spelt: Phrase, longest: int) -> Iterator[Phrase]:
    sizes = range(1, longest + 1)
    return (spelt[place : place + size] for size in sizes for place in range(len(spelt)))


def _heads_perks(line: str, following: Sequence[str]) -> bool:
    """True of a heading that the vocabulary lacks, when the list under it is plainly of perks."""
    if len(line) > _LONGEST_HEADING or _is_bullet(line) or _names_a_perk(line):
        return False
    is_over_bullets = bool(following) and _is_bullet(following[0])
    if not line.endswith((":", "?")) and (line.endswith(".") or not is_over_bullets):
        return False
    items = takewhile(_is_bullet if is_over_bullets else _is_plain, following)
    return sum(map(_names_a_perk, items)) >= _LEAST_PERKS


def _is_bullet(line: str) -> bool:
    return line.startswith(_BULLETS)


def _is_plain(line: str) -> bool:
    return not (line.endswith((":", "?")) or words(line) in layout().headings)


def _names_a_perk(line: str) -> bool:
    """Whoever must "administer health insurance" is not offered it."""
    spelt = words(line)
    is_named = not layout().perks.isdisjoint(runs_of(spelt, _LONGEST_SIGN))
    return is_named and len(line) <= _LONGEST_PERK and spelt[0] not in layout().verbs


def _section_by_word(label: Phrase, sections: Mapping[Phrase, Section]) -> Section | None:
    named = {sections.get(run) for run in runs_of(label, _LONGEST_SIGN)}
    return next((section for section in _PRECEDENCE if section in named), None)


def _outlasts_its_line(opened: Section, around: Section, is_bullet: bool) -> bool:
    """In a list of requirements, "Deseable: francés" says nothing about the next line."""
    return not (is_bullet or (opened is Section.PREFERRED and around is Section.REQUIRED))
