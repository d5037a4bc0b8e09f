"""Carry a change in the shared taxonomy to running processes, and to what people have stored."""

from django.dispatch import Signal
from django.utils.translation import gettext_lazy

from accounts.models import User
from skillmemory.taxonomy.catalogue import publish
from skillmemory.taxonomy.vectors import embed_missing
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue

# Sent by a worker once new skills have their vectors, so that the layers above can re-link.
taxonomy_changed = Signal()

_WHOLE_TAXONOMY = 0


def announce() -> None:
    """Call it inside the transaction that makes the change."""
    publish()
    if User.objects.exists():
        spread_change.request(_WHOLE_TAXONOMY, None)


@chore(
    "spread_taxonomy_change",
    Queue.BATCH,
    runs_alone=True,
    title=gettext_lazy("Spreading a change in the taxonomy"),
)
def spread_change(_: int) -> None:
    embed_missing()
    taxonomy_changed.send(None)
