"""Where to go next in an interview, for a screen too small to show it whole."""

from typing import NamedTuple

from django import template
from django.utils.translation import ngettext

from interviews.board import Board

register = template.Library()


class NextStep(NamedTuple):
    anchor: str
    label: str


@register.filter
def next_step(board: Board) -> NextStep | None:
    """None once there is enough to apply."""
    unticked = [card for card in board.essential if not card.is_dealt_with]
    untold = [c for c in board.stories if c.may_be_yes and not (c.is_told or c.is_skipped)]
    if count := len(board.offered):
        anchor, label = "likely", ngettext("%(count)s to confirm", "%(count)s to confirm", count)
    elif unticked:
        count = len(unticked)
        anchor, label = "tick", ngettext("%(count)s to tick", "%(count)s to tick", count)
    elif untold:
        count = len(untold)
        anchor = f"q{untold[0].question.pk}"
        label = ngettext("%(count)s story to tell", "%(count)s stories to tell", count)
    elif count := len(board.unconfirmed):
        anchor, label = "confirm", ngettext("%(count)s to confirm", "%(count)s to confirm", count)
    else:
        return None
    return NextStep(anchor, label % {"count": count})
