"""A released name. A revival is declared with its chore."""

from skillmemory.work.chores import every_chore

REVIVALS = {name: chore.revive for name, chore in every_chore().items() if chore.revive}
