"""Move what interviews taught into the other layers of memory. No answer is ever changed."""

from accounts.models import User
from interviews.consolidation.closing import close_interviews
from interviews.consolidation.linking import update_graph


def consolidate(owner: User) -> None:
    """Works from revisions and episodes alone, so a second run changes no row."""
    for is_sample in (False, True):
        update_graph(owner, is_sample=is_sample)
    close_interviews(owner)
