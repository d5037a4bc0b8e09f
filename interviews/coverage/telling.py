"""The skills in a story. It is read more freely than a CV, since its findings only suggest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain

from interviews.coverage.passages import read_passages
from interviews.coverage.sightings import Statement
from interviews.coverage.vocabulary import entries
from interviews.coverage.wordings import WordingIndex
from skillmemory.graph.models import Basis
from skillmemory.language.denials import disclaimed
from skillmemory.language.folding import fold
from skillmemory.language.levels import rank
from skillmemory.language.sentences import function_words
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.kinds import PRODUCT_KINDS
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_LONGEST_AMBIGUOUS_WORD = 2


@dataclass(frozen=True)
class Shown:
    skill_id: int
    basis: Basis
    level: str = ""

    @property
    def strength(self) -> tuple[int, int]:
        return -list(Basis).index(self.basis), rank(self.level)


def skills_in_story(story: str, lexicon: Lexicon, unlisted: Mapping[str, int]) -> list[Shown]:
    """The weakest first, some more than once. `unlisted` has ids for names the lexicon lacks."""
    story = _consequences().sub(r";\g<0>", story)
    statements = [Statement(passage, lexicon) for passage in read_passages(story, {})]
    shown = [found for statement in statements for found in _listed(statement, lexicon)]
    index = WordingIndex(statements, language_of(story))
    shown += [
        Shown(skill_id, Basis.CLAIMED, statement.level_of(span))
        for name, skill_id in unlisted.items()
        for statement, span in index.matches(name)
    ]
    return sorted(shown, key=lambda found: found.strength)


def _listed(statement: Statement, lexicon: Lexicon) -> Iterator[Shown]:
    misread, tools = _misread(statement), _tools_in_use(statement)
    for seen in statement.sightings:
        if seen.concept in misread:
            continue
        if seen.is_claimed:
            yield Shown(seen.concept.id, Basis.CLAIMED, seen.level)
            yield from (
                Shown(other.id, Basis.IMPLIED) for other in lexicon.implied_by(seen.concept)
            )
        elif seen.concept in tools and not seen.passage.section:
            yield Shown(seen.concept.id, Basis.MENTIONED)


def _tools_in_use(statement: Statement) -> set[Concept]:
    """By anybody: "our team used Jira" is no claim, but it is somewhere to start."""
    denied = disclaimed(statement.sentence, list(statement.mentions))
    return {
        mention.concept
        for span, mention in statement.mentions.items()
        if mention.concept.kind in PRODUCT_KINDS and denied.isdisjoint(span)
    }


def _misread(statement: Statement) -> set[Concept]:
    """Small words that only look like a label once folded: "unas" and "uñas", "di" and "D&I"."""
    found = set()
    for mention in statement.mentions.values():
        written = statement.sentence.text[mention.start : mention.end]
        is_small = len(written) <= _LONGEST_AMBIGUOUS_WORD or fold(written) in function_words()
        if is_small and not written.isupper() and written.lower() != mention.name.text.lower():
            found.add(mention.concept)
    return found


@cache
def _consequences() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, chain(*entries("consequences")))))
