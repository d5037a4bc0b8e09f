"""Judge a model's question: it must stay on the skill and put no words in the person's mouth."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from interviews.tailoring.claims import Kind, check_claims
from skillmemory.language.folding import mentions, words
from skillmemory.language.word_lists import WordLists, pattern_for
from skillmemory.taxonomy.lexicon import Lexicon

_FACTS = frozenset((Kind.SKILL, Kind.NUMBER, Kind.DATE, Kind.NAME, Kind.TITLE))
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!;]) +")
_LISTS = WordLists(Path(__file__).parent / "data")
_BETWEEN_CLAUSES = re.compile(r"[,:¿—]")
_SHORTEST_TELLING_WORD = 5


@dataclass(frozen=True)
class Grounds:
    """All that a question may take for granted."""

    skill_names: Sequence[str]
    own_words: str
    lexicon: Lexicon

    def is_named_in(self, text: str) -> bool:
        return any(mentions(text, name) for name in self.skill_names)

    def is_echoed_in(self, text: str) -> bool:
        telling = {word for word in words(self.own_words) if len(word) >= _SHORTEST_TELLING_WORD}
        return not telling.isdisjoint(words(text))

    def new_in(self, sentence: str, *, given_own_words: bool = True) -> set[Kind]:
        known = [*self.skill_names, self.own_words if given_own_words else ""]
        plain = _without_idioms(sentence)
        return {found.kind for found in check_claims(". ".join(known), plain, self.lexicon)}


def is_fair_question(text: str, grounds: Grounds, has_said_yes: bool = False) -> bool:
    """Until a yes, that the person has the skill is what is being asked. Where, it always is."""
    sentences = _BETWEEN_SENTENCES.split(text)
    on_skill = next(filter(grounds.is_named_in, sentences), "")
    if not on_skill or not all(_claims_nothing(sentence, grounds) for sentence in sentences):
        return False
    if _is_open(on_skill, grounds):
        return True
    is_general = not grounds.new_in(on_skill, given_own_words=False) & _FACTS
    is_asking = "?" in on_skill and not _LISTS.found_in("taking_for_granted", on_skill)
    return is_general and (has_said_yes or is_asking)


def is_fair_follow_up(text: str, lack: str, grounds: Grounds) -> bool:
    return (
        text.count("?") == 1
        and bool(_LISTS.found_in(lack, text))
        and (grounds.is_named_in(text) or grounds.is_echoed_in(text))
        and all(_claims_nothing(sentence, grounds) for sentence in _BETWEEN_SENTENCES.split(text))
    )


def _claims_nothing(sentence: str, grounds: Grounds) -> bool:
    """ "Did you lead it?" may ask what "How did you lead it?" would assume."""
    has_a_point = (
        "?" in sentence or _LISTS.found_in("addressing", sentence) or grounds.is_echoed_in(sentence)
    )
    if not has_a_point or _LISTS.found_in("own_voice", sentence):
        return False
    forbidden = _FACTS if _is_open(sentence, grounds) else _FACTS | {Kind.VERB}
    return not grounds.new_in(sentence) & forbidden


def _is_open(sentence: str, grounds: Grounds) -> bool:
    """Whether "no" would answer it, with nothing said of the skill before the asking starts."""
    for clause in _BETWEEN_CLAUSES.split(sentence):
        if any(words(clause)[: len(opener)] == opener for opener in _LISTS.phrases("open_starts")):
            return True
        if grounds.is_named_in(clause):
            break
    return False


def _without_idioms(sentence: str) -> str:
    """The claim check would read "one example" as a figure, and "how often" as a frequency."""
    return re.sub(rf"(?i)\b{pattern_for(_LISTS.written('idioms'))}\b", "", sentence)
