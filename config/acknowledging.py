"""Keep a worker alive when it finishes a task just after losing Redis."""

from typing import Any

from celery import bootsteps


class LateAcknowledgements(bootsteps.Step):  # type: ignore[misc]
    """Kombu raises AttributeError for a message whose connection has been discarded.

    Celery takes that as fatal. The work's row is the record, so nothing is lost by going on.
    """

    def __init__(self, consumer: Any, **options: Any) -> None:
        super().__init__(consumer, **options)
        consumer.connection_errors += (AttributeError,)
