"""Released names. A title is declared with its chore."""

from exchange.workload.pages import QUEUES
from skillmemory.work.chores import every_chore

__all__ = ["CHORES", "QUEUES"]

CHORES = {name: chore.title for name, chore in every_chore().items() if chore.title}
