"""Touch `HEARTBEAT_FILE` every few seconds while a worker or the scheduler is doing its job.

A container's health check then only looks at the file's age, where `celery inspect ping` would
load the whole product each time, and could not ask the scheduler at all.
"""

from pathlib import Path
from typing import Any

from celery import beat, bootsteps
from django.conf import settings

from config.celery import app

SECONDS = 5


class Heartbeat(bootsteps.StartStopStep):  # type: ignore[misc]
    """Celery stops this step when it loses Redis, and its timer runs in the consumer's loop."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timer: Any = None

    def start(self, consumer: Any) -> None:
        self._timer = consumer.timer.call_repeatedly(SECONDS, _beat)

    def stop(self, consumer: Any) -> None:
        if self._timer:
            self._timer.cancel()

    shutdown = stop


class Scheduler(beat.Scheduler):  # type: ignore[misc]
    def tick(self, *arguments: Any, **options: Any) -> float:
        pause: float = super().tick(*arguments, **options)
        _beat()
        return min(pause, SECONDS)


def _beat() -> None:
    if settings.HEARTBEAT_FILE:
        Path(settings.HEARTBEAT_FILE).touch()


app.steps["consumer"].add(Heartbeat)
