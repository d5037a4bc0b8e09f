"""How much work each queue holds. It is counted in Postgres, so it needs no Redis."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.db.models import Count, Min, Q
from django.utils import timezone

from skillmemory.work.models import Queue, Work


@dataclass(frozen=True)
class Depth:
    """`longest_wait` is the age of the oldest work that is waiting."""

    queue: Queue
    waiting: int
    running: int
    failed: int
    longest_wait: timedelta | None


def queue_depths() -> list[Depth]:
    is_alive, is_claimed = Q(failed_at=None), Q(pk__in=_claimed_ids())
    depths = []
    for queue in Queue:
        counts = Work.objects.filter(queue=queue).aggregate(
            waiting=Count("pk", filter=is_alive & ~is_claimed),
            running=Count("pk", filter=is_alive & is_claimed),
            failed=Count("pk", filter=~is_alive),
            oldest=Min("created_at", filter=is_alive & ~is_claimed),
        )
        oldest = counts.pop("oldest")
        depths.append(Depth(queue, **counts, longest_wait=oldest and timezone.now() - oldest))
    return depths


def _claimed_ids() -> list[int]:
    """A worker's claim is an advisory lock on one number, which Postgres lists in two halves."""
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT classid::bigint << 32 | objid::bigint FROM pg_locks
            WHERE locktype = 'advisory' AND objsubid = 1 AND granted
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
            """
        )
        return [work_id for (work_id,) in cursor.fetchall()]
