from celery import shared_task

from skillmemory.work import chores


@shared_task  # type: ignore[untyped-decorator]
def perform(work_id: int) -> None:
    chores.perform(work_id)


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    chores.requeue_stalled()
