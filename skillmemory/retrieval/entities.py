"""The skills that a story names."""

import re
from collections.abc import Iterator

from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.retrieval.wording import listed
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import Mention, find_mentions

_CLAUSE_END = re.compile(r"[.,;:!?\n]|\b(?:but|pero|sino|so)\b")
_REACH_OF_NEGATION = 5


def skills_in(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    """An everyday word counts only with a capital in mid-sentence: "in Go", but not "to go"."""
    for mention in find_mentions(text, language_of(text), lexicon):
        if not mention.name.is_everyday or is_capitalised(text, mention.start):
            yield mention


def is_capitalised(text: str, start: int) -> bool:
    """Whether the word at `start` has a capital that the start of a sentence does not explain."""
    before = text[:start].rstrip(" \"'“«(-")
    return text[start].isupper() and bool(before) and before[-1] not in ".!?¿¡:\n"


def is_denied(text: str, start: int) -> bool:
    """True of Docker in "we never used Docker"."""
    clause = _CLAUSE_END.split(text[:start])[-1]
    return not listed("negations").isdisjoint(words(clause)[-_REACH_OF_NEGATION:])
