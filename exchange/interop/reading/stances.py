"""Whether an answer is a yes. The person checks it, but a doubt is settled against a claim."""

import re

from skillmemory.language.folding import label_key, words
from skillmemory.models import Stance

from .vocabulary import cues, stance_names

_LONGEST_NAME = 80
_CLAUSE_END = re.compile(r"[;.] ")
_NAME_AT_THE_END = re.compile(r"(?<!\bat)(?<!\ben) ([A-Z]\S+)$")
_MARKS = {"✓": Stance.YES, "✔": Stance.YES, "✅": Stance.YES, "✗": Stance.NO, "❌": Stance.NO}


def stance_named(written: str) -> str:
    """What a cell of a stance column says, or nothing."""
    if len(written) > _LONGEST_NAME:
        return ""
    return _MARKS.get(written) or stance_names().get(label_key(written), "")


def suggest_stance(text: str, skill: str = "") -> str:
    if named := stance_named(text):
        return named
    first, *others = _CLAUSE_END.split(text.replace("'", "").replace("’", ""))
    on_topic = [first, *(clause for clause in others if not _names_another(clause, skill))]
    plain = cues("about_others").sub("others", " ".join(words(" ".join(on_topic))))
    if cues(Stance.LEARNING).search(plain):
        return Stance.LEARNING
    return Stance.NO if not plain or cues(Stance.NO).search(plain) else Stance.YES


def _names_another(clause: str, skill: str) -> bool:
    """True of "I don't use Flask" in an answer on Python."""
    ends_on_a_name = bool(skill and _NAME_AT_THE_END.search(clause))
    return ends_on_a_name and set(words(skill)).isdisjoint(words(clause))
