"""Send the workers a message through Redis, without ever making a person wait long for it."""

import os
import time
from functools import cache
from threading import Lock

from celery import current_app
from kombu.exceptions import OperationalError

TIMEOUT_SECONDS = 1
PAUSE_SECONDS = 5


def send(task: str, *arguments: object, queue: str) -> bool:
    """Name one of this app's `tasks`. False means that Redis is away."""
    line = _line(os.getpid(), current_app.conf.broker_write_url)
    return line.send(f"skillmemory.work.tasks.{task}", arguments, queue)


class _Line:
    """One connection for all of a process's threads. After a failure it is left alone a while."""

    def __init__(self, url: str) -> None:
        timeouts = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
        self._broker = current_app.connection_for_write(url, transport_options=timeouts)
        self._lock = Lock()
        self._paused_until = 0.0

    def send(self, task: str, arguments: tuple[object, ...], queue: str) -> bool:
        with self._lock:
            if time.monotonic() < self._paused_until:
                return False
            try:
                self._publish(task, arguments, queue)
            except (OperationalError, OSError):
                self._paused_until = time.monotonic() + PAUSE_SECONDS
                return False
            return True

    def _publish(self, task: str, arguments: tuple[object, ...], queue: str) -> None:
        if not self._broker.connected:
            self._broker.ensure_connection(max_retries=0)
        current_app.send_task(
            task, arguments, queue=queue, connection=self._broker, retry=False, ignore_result=True
        )


@cache
def _line(process_id: int, url: str) -> _Line:
    """A forked process must not write to its parent's socket."""
    return _Line(url)
