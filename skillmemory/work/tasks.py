from datetime import UTC, datetime

from celery import shared_task

from skillmemory.work import chores
from skillmemory.work.outages import ignoring_outage


@shared_task  # type: ignore[untyped-decorator]
def perform(work_id: int) -> None:
    with ignoring_outage():
        chores.perform(work_id)


@shared_task  # type: ignore[untyped-decorator]
def sweep(queue: str | None = None, sent_at: float | None = None) -> None:
    """It waits its turn in `queue`, so no message from before `sent_at` is still waiting there.

    That tells a lost message from a long queue, and a backlog is never sent twice.
    """
    with ignoring_outage():
        chores.requeue_stalled(queue, datetime.fromtimestamp(sent_at, UTC) if sent_at else None)
