"""Which queues have a worker right now, and whether there is a scheduler.

A worker subscribes to a Redis channel for each queue that it serves. Redis ends the subscription
the moment the worker dies, so counting subscribers is both cheap and never out of date.
"""

import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any

import redis
from celery import bootsteps
from django.conf import settings

ANNOUNCE_SECONDS = 3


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
    return all(worker_counts(queues).values())


def worker_counts(queues: Iterable[str]) -> dict[str, int]:
    names = list(queues)
    counts = _redis().pubsub_numsub(*map(_channel, names))
    return {name: count for name, (_, count) in zip(names, counts, strict=True)}


def announce_scheduler() -> None:
    """It has no step that follows reconnections, so it keeps a short-lived key fresh instead."""

    def announce() -> None:
        while True:
            with suppress(redis.RedisError):
                _redis().set(_channel("scheduler"), 1, ex=3 * ANNOUNCE_SECONDS)
            time.sleep(ANNOUNCE_SECONDS)

    Thread(target=announce, daemon=True).start()


def scheduler_runs() -> bool:
    return bool(_redis().exists(_channel("scheduler")))


def _channel(queue: str) -> str:
    return f"{settings.INSTALLATION}:workers:{queue}"


@cache
def _redis() -> Any:
    return redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)
