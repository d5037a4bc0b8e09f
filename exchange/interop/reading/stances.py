"""What an answer says of its skill. Only a plain claim is a yes, and a doubt is no stance."""

import re
from itertools import pairwise

from skillmemory.language.denials import disclaimed
from skillmemory.language.folding import label_key, mentions, words
from skillmemory.language.sentences import Sentence
from skillmemory.language.tongues import language_of
from skillmemory.models import Stance

from .vocabulary import cues, stance_names

_LONGEST_NAME = 80
_LONGEST_READ = 1200
_WORDS_IN_A_SCENE = 9
_CLAUSE_END = re.compile(r"(?<=[;.]) ")
_NAME_AT_THE_END = re.compile(r"(?<!\bat)(?<!\ben) ([A-Z]\S+)$")
_APOSTROPHE = re.compile("['’]")
_MARKS = {"✓": Stance.YES, "✔": Stance.YES, "✅": Stance.YES, "✗": Stance.NO, "❌": Stance.NO}


def stance_named(written: str) -> str:
    """What a cell of a stance column says, or nothing."""
    if len(written) > _LONGEST_NAME or "?" in written:
        return ""
    return _MARKS.get(written) or stance_names().get(label_key(written), "")


def suggest_stance(text: str, skill: str = "") -> str:
    """Nothing, where the person has to choose."""
    if len(text) > _LONGEST_READ:
        return ""
    # A lone 1 may be a mark out of ten.
    if not label_key(text).isdecimal() and (named := stance_named(text)):
        return named
    first, *others = _CLAUSE_END.split(text)
    on_topic = [first, *(clause for clause in others if not _names_another(clause, skill))]
    clauses = [_phrases(clause, skill) for clause in on_topic]
    whole = " ".join(plain for phrases in clauses for plain in phrases)
    if "?" in text or cues("someone_else").search(whole):
        return ""
    is_claimed = any(_is_a_claim(*phrase) for phrases in clauses for phrase in phrases.items())
    for stance in (Stance.LEARNING, Stance.NO):
        if cues(stance).search(whole):
            return "" if is_claimed else stance
    if not is_claimed or cues("retractions").search(whole):
        return ""
    # Further into a story, an "if" or a "not" is mostly part of what happened.
    telling = [
        ", ".join(phrases)
        for clause, phrases in zip(on_topic, clauses, strict=True)
        if clause is first or mentions(clause, skill) or len(words(clause)) < _WORDS_IN_A_SCENE
    ]
    return "" if _is_hedged("; ".join(telling)) else Stance.YES


def _names_another(clause: str, skill: str) -> bool:
    """True of "I don't use Flask" in an answer on Python."""
    ends_on_a_name = bool(skill and _NAME_AT_THE_END.search(clause))
    return ends_on_a_name and set(words(skill)).isdisjoint(words(clause))


def _phrases(clause: str, skill: str) -> dict[str, str]:
    """From each phrase as the cues read it, to the phrase as it is written."""
    sentence = Sentence(clause, "")
    tokens, ends = sentence.tokens, pairwise(sentence.phrase_starts)
    written = (clause[tokens[start].start : tokens[stop - 1].end] for start, stop in ends)
    return {_plain(phrase, skill): phrase for phrase in written}


def _plain(text: str, skill: str) -> str:
    """As the cues read it, with "it" for the skill's name."""
    plain = f" {' '.join(words(_APOSTROPHE.sub('', text)))} "
    if name := " ".join(words(skill)):
        plain = plain.replace(f" {name} ", " it ")
    return cues("about_others").sub("others", plain.strip())


def _is_a_claim(plain: str, written: str) -> bool:
    return not cues("written_of_others").search(written) and bool(cues("claims").search(plain))


def _is_hedged(plain: str) -> bool:
    rest = cues("harmless").sub("that", plain)
    return bool(cues("hedges").search(rest) or disclaimed(Sentence(rest, language_of(rest))))
