from collections.abc import Mapping
from typing import Any

from interviews.tailoring.composing.sheet import Action, change_key
from interviews.tailoring.models import TailoredCV
from skillmemory.taxonomy.succession import Succession


def keep_changes_undone(
    *, succession: Succession, superseded: Mapping[int, int], **signal: Any
) -> None:
    """A skill that the person took off a CV stays off when another answer takes its place."""
    heirs = {
        change_key(action, old): change_key(action, new)
        for old, new in superseded.items()
        for action in (Action.SKILL, Action.LEVEL)
    }
    own = TailoredCV.objects.filter(posting__owner=succession.owner)
    for tailored in own.filter(undone__has_any_keys=list(heirs)):
        tailored.undone += [heirs[key] for key in tailored.undone if key in heirs]
        tailored.save(update_fields=["undone"])
