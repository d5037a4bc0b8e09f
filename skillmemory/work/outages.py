"""Tell a database that is away from a statement that is wrong, and wait for it to come back."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError, connection

RETRY_SECONDS = 0.5

# A lost connection, a server that is stopping or starting, and one with no connection to spare.
_AWAY = ("08", "57P", "53300")


def is_outage(error: object) -> bool:
    if not isinstance(error, InterfaceError | OperationalError):
        return False
    # Only an error that the server itself reports has a code.
    code = getattr(error.__cause__, "sqlstate", None)
    return code is None or code.startswith(_AWAY)


@contextmanager
def ignoring_outage() -> Iterator[None]:
    try:
        yield
    except (InterfaceError, OperationalError) as error:
        if not is_outage(error):
            raise


def when_database_is_back(action: Callable[[], object]) -> None:
    while True:
        connection.close()
        with ignoring_outage():
            action()
            return
        time.sleep(RETRY_SECONDS)
