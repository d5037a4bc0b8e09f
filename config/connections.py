"""Close a web thread's database connection when the thread ends.

Granian ends a thread that has been idle, and starts another at the next rush. Django would leave
each one's connection to the garbage collector, and Postgres would run out of them first.
"""

import threading

from django.core.signals import request_started
from django.db import DEFAULT_DB_ALIAS, connections

_thread = threading.local()


class _Closer:
    """Only its thread refers to it, so it is dropped the moment that the thread ends."""

    def __init__(self) -> None:
        self._database = connections[DEFAULT_DB_ALIAS]

    def __del__(self) -> None:
        if self._database.connection is not None:
            self._database.connection.close()


def close_with_their_threads() -> None:
    request_started.connect(_watch_thread)


def _watch_thread(**details: object) -> None:
    if not hasattr(_thread, "closer"):
        _thread.closer = _Closer()
