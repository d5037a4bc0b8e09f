"""Which queues have a worker right now.

A worker subscribes to a Redis channel for each queue that it serves. Redis ends the subscription
the moment the worker dies, so counting subscribers is both cheap and never out of date.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import redis
from celery import bootsteps
from django.conf import settings


class Presence(bootsteps.StartStopStep):  # type: ignore[misc]
    """Celery stops and starts this step whenever it reconnects to Redis."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _subscription: Any = None

    def start(self, consumer: Any) -> None:
        self._subscription = _redis().pubsub()
        self._subscription.subscribe(*map(_channel, consumer.app.amqp.queues.consume_from))

    def stop(self, consumer: Any) -> None:
        if self._subscription:
            self._subscription.close()

    shutdown = stop


def redis_answers() -> bool:
    return bool(_redis().ping())


def all_have_workers(queues: Iterable[str]) -> bool:
    return all(workers for _, workers in _redis().pubsub_numsub(*map(_channel, queues)))


def _channel(queue: str) -> str:
    return f"{settings.INSTALLATION}:workers:{queue}"


@cache
def _redis() -> Any:
    return redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)
