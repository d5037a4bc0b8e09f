"""No new skill, though one that is there may be renamed or translated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skillmemory.language.folding import label_key
from skillmemory.taxonomy.kinds import PRODUCT_KINDS
from skillmemory.taxonomy.kinds import Kind as SkillKind
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import Mention, find_mentions

from .objections import Kind, Objection
from .titles import is_occupation
from .wording import Word, Wording, content_of

_NAMED_KINDS = (*PRODUCT_KINDS, SkillKind.LANGUAGE, SkillKind.LICENCE)
_WORDS_BETWEEN = 2


@dataclass(frozen=True)
class Skill:
    concept: Concept
    words: Sequence[Word]


def skills_in(wording: Wording, lexicon: Lexicon) -> list[Skill]:
    skills = []
    for mention in find_mentions(wording.text, wording.language, lexicon):
        words = [w for w in wording.words if w.start < mention.end and mention.start < w.end]
        if words and _is_meant(mention, words, wording) and not _names_a_person(mention, words):
            skills.append(Skill(mention.concept, words))
    return skills


def has_version(skill: Skill, wording: Wording) -> bool:
    """The taxonomy has "Python 2" and "Python 3" as one skill, yet one is not the other."""
    last = skill.words[-1].place
    return any(word.written[0].isdecimal() for word in wording.words[last : last + 2])


def new_skills(
    original: Wording, rewritten: Wording, unmatched: Sequence[Skill]
) -> Iterator[Objection]:
    for skill in unmatched:
        if not _is_described(skill, original):
            yield Objection(
                Kind.SKILL, rewritten.quote(skill.words[0].place, skill.words[-1].place + 1)
            )


def _names_a_person(mention: Mention, words: Sequence[Word]) -> bool:
    """A store manager is no mention of store management."""
    is_label = label_key(mention.name.text) == "".join(word.folded for word in words)
    return not is_label and any(map(is_occupation, words))


def _is_meant(mention: Mention, words: Sequence[Word], wording: Wording) -> bool:
    """ "Teams" and "rust" name a product only with a capital, alone, or after "using"."""
    if not mention.name.is_everyday or mention.concept.kind not in _NAMED_KINDS:
        return True
    first = words[0]
    is_capitalised = not first.written.islower() and not wording.opens_sentence(first.place)
    is_alone = len(wording.clause(first.place)) <= len(words)
    return is_capitalised or is_alone or bool(wording.ending("before_a_tool", first.place))


def _is_described(skill: Skill, original: Wording) -> bool:
    """Whether the original has the skill's words close together, in some form."""
    wanted = content_of(skill.words) or skill.words
    if skill.concept.kind in _NAMED_KINDS and not all(w.written.islower() for w in wanted):
        spelt = "".join(f" {word.folded} " for word in skill.words)
        return spelt in "".join(f" {word.folded} " for word in original.words)
    found, size = original.content, len(wanted) + _WORDS_BETWEEN
    return any(
        all(_is_among(word, found[start : start + size]) for word in wanted)
        for start in range(len(found))
    )


def _is_among(word: Word, others: Sequence[Word]) -> bool:
    is_anybody = word.is_listed("anybody") and any(other.is_listed("anybody") for other in others)
    return is_anybody or word.is_akin(others)
