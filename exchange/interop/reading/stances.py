"""Whether an answer is a yes. The person checks it, but a doubt is settled against a claim."""

from skillmemory.language.folding import label_key, words
from skillmemory.models import Stance

from .vocabulary import cues, stance_names

_MARKS = {"✓": Stance.YES, "✔": Stance.YES, "✅": Stance.YES, "✗": Stance.NO, "❌": Stance.NO}


def stance_named(written: str) -> str:
    """What a cell of a stance column says, or nothing."""
    return _MARKS.get(written) or stance_names().get(label_key(written), "")


def suggest_stance(text: str) -> str:
    if named := stance_named(text):
        return named
    plain = " ".join(words(text.replace("'", "").replace("’", "")))
    if cues(Stance.LEARNING).search(plain):
        return Stance.LEARNING
    return Stance.NO if not plain or cues(Stance.NO).search(plain) else Stance.YES
