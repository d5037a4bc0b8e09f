from collections.abc import Mapping
from typing import Any

from interviews.tailoring.composing.sheet import Action, change_key
from interviews.tailoring.models import TailoredCV


def keep_changes_undone(*, moves: Mapping[int, Mapping[int, int]], **signal: Any) -> None:
    """A skill that the person took off a CV stays off when its requirement is re-linked."""
    for tailored in TailoredCV.objects.filter(posting__in=moves).exclude(undone=[]):
        heirs = {
            change_key(action, new)
            for old, new in moves[tailored.posting_id].items()
            for action in (Action.SKILL, Action.LEVEL)
            if change_key(action, old) in tailored.undone
        }
        tailored.undone = sorted(heirs.union(tailored.undone))
        tailored.save(update_fields=["undone"])
