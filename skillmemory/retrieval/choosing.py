"""Which model the site's vectors should come from, while its processes may disagree.

The batch worker that started last decides. So during a rolling restart the old ones give way for
good, and a command that was run with other settings decides nothing.
"""

from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Greatest, Now
from django.utils import timezone

from skillmemory.language import embedder
from skillmemory.retrieval.models import ChosenEmbedder

STARTED_AT = timezone.now()
# After this long with no worker that has the chosen model, any worker may choose its own.
ABANDONED_AFTER = timedelta(minutes=5)


def chosen_model() -> str:
    return ChosenEmbedder.objects.values_list("name", flat=True).first() or embedder.NAME


def choose_own_model() -> bool:
    """For workers. Returns False, having changed nothing, if a newer one has chosen another."""
    own = {"name": embedder.NAME, "worker_started_at": STARTED_AT, "seen_at": Now()}
    ChosenEmbedder.objects.get_or_create(pk=1, defaults=own)
    unchanged = ChosenEmbedder.objects.filter(name=embedder.NAME)
    if unchanged.update(worker_started_at=Greatest("worker_started_at", STARTED_AT), seen_at=Now()):
        return True
    gives_way = Q(worker_started_at__lt=STARTED_AT) | Q(seen_at__lt=Now() - ABANDONED_AFTER)
    return bool(ChosenEmbedder.objects.filter(gives_way).update(**own))
