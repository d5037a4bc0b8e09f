"""Make conditions of what a posting says about residence, permits, shifts, travel and vehicles."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from interviews.postings.conditions.circumstances import (
    Circumstance,
    circumstances_in,
    may_hold_one,
    unbroken,
)
from interviews.postings.conditions.vocabulary import terms
from interviews.postings.extraction.findings import Condition, ConditionKind, Importance
from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.sections import read_sentences
from skillmemory.language.sentences import Sentence
from skillmemory.language.splitting import sentence_spans

# A form puts the place under its label: "Imprescindible residente en".
_LINE = re.compile(r"[^\n]+(?:(?<=residente en)\n[^\n]+)?")
_NEARBY, _HEDGE = 8, 5
_RARE_PERCENT = 10
_QUOTED_AROUND = 90
_LISTS = (Section.REQUIRED, Section.PREFERRED)


def find_circumstances(text: str, language: str) -> Iterator[Condition]:
    """Unlike skills, they may stand anywhere: shifts are often listed with the offer."""
    sections = cache(lambda: list(read_sentences(text)))
    plain = unbroken(text)
    lines = (line for line in _LINE.finditer(text) if may_hold_one(line[0]))
    for left, right in (span for line in lines for span in sentence_spans(plain, *line.span())):
        sentence = Sentence(plain[left:right], language)
        if not any(circumstances_in(sentence, is_listed=True)):
            continue
        section = next((s.section for s in sections() if left < s.end <= right), Section.OPEN)
        for found in circumstances_in(sentence, is_listed=section in _LISTS):
            if found.kind == ConditionKind.LICENCE and section in (Section.BLURB, Section.OFFER):
                continue
            start = left + sentence.tokens[found.span[0]].start
            end = left + sentence.tokens[found.span[-1]].end
            end += text.startswith("%", end)
            end += text.startswith(")", end) and "(" in text[start:end]
            quote = text[max(left, start - _QUOTED_AROUND) : min(right, end + _QUOTED_AROUND)]
            importance = _importance(sentence, found, section).value
            yield Condition(
                found.kind, text[start:end], start, end, quote, importance, found.percent
            )


def _importance(sentence: Sentence, found: Circumstance, section: Section) -> Importance:
    """A word that follows counts up to the next comma, since it may open another item."""
    span = found.span
    stop = next((place for place in sentence.phrase_starts if place > span.stop), len(sentence))
    stop = span.stop if "," in sentence.gap(span.stop) else min(stop, span.stop + _NEARBY // 2)
    near = sentence.words[max(span.start - _NEARBY, 0) : stop]
    rest = sentence.words[span.stop : span.stop + _NEARBY] if found.places else ()
    may_wait = terms("alternatives").intersection(rest[:3]) and terms("later").intersection(rest)
    if may_wait or section is Section.PREFERRED or not terms("preferring").isdisjoint(near):
        return Importance.PREFERRED
    is_hedged = terms("hedging").intersection(sentence.words[max(span.start - _HEDGE, 0) : stop])
    is_rare = found.percent in range(_RARE_PERCENT + 1) or ("as", "needed") in pairwise(near)
    return Importance.DUTY if is_hedged or is_rare else Importance.REQUIRED
