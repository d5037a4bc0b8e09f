"""Each worker asks for the sweeps of its own queues.

So recovery needs no scheduler, and nothing piles up in Redis while the workers are away.
"""

import time
from collections.abc import Iterable
from typing import Any

from celery import bootsteps

from skillmemory.work import messages

INTERVAL_SECONDS = 2


class Sweeping(bootsteps.StartStopStep):  # type: ignore[misc]
    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timer: Any = None

    def start(self, consumer: Any) -> None:
        queues = list(consumer.app.amqp.queues.consume_from)
        self._timer = consumer.timer.call_repeatedly(INTERVAL_SECONDS, _ask_for_sweeps, [queues])

    def stop(self, consumer: Any) -> None:
        if self._timer:
            self._timer.cancel()

    shutdown = stop


def _ask_for_sweeps(queues: Iterable[str]) -> None:
    for queue in queues:
        messages.send("sweep", queue, time.time(), queue=queue)
