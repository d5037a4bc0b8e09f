"""Keep a worker alive when it loses Redis while it holds messages that are not acknowledged."""

from typing import Any

from celery import bootsteps


class LateAcknowledgements(bootsteps.StartStopStep):  # type: ignore[misc]
    """Kombu raises AttributeError when it acknowledges or returns one on a discarded connection.

    Celery takes that as fatal. The work's row is the record, so nothing is lost by going on.
    """

    requires = ("celery.worker.consumer.connection:Connection",)

    def __init__(self, consumer: Any, **options: Any) -> None:
        super().__init__(consumer, **options)
        consumer.connection_errors += (AttributeError,)

    def start(self, consumer: Any) -> None:
        consumer.connection.connection_errors += (AttributeError,)
