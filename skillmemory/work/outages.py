"""Tell an outage, of the database or of a disk, from a statement that is wrong, and wait it out."""

import errno
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction

RETRY_SECONDS = 0.5
PROBE_BYTES = 256 * 1024

# A lost connection, a server that is stopping or starting, and one with no connection to spare.
_AWAY = ("08", "57P", "53300")
# A full disk, and the read-only mode in which managed servers meet one.
_NO_ROOM = ("53100", "25006")


def is_outage(error: object) -> bool:
    if is_out_of_room(error):
        return True
    if not isinstance(error, InterfaceError | OperationalError):
        return False
    # Only an error that the server itself reports has a code.
    code = getattr(error.__cause__, "sqlstate", None)
    return code is None or code.startswith(_AWAY)


def is_out_of_room(error: object) -> bool:
    """Also of an error that was raised in handling such a one."""
    while isinstance(error, BaseException):
        if getattr(error, "sqlstate", None) in _NO_ROOM:
            return True
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            return True
        error = error.__context__
    return False


def database_has_room() -> bool:
    """Rows that outgrow `work_mem` go to a new file on Postgres's own disk, wherever that is."""
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute(
                "SELECT count(*) > 0 AND NOT current_setting('transaction_read_only')::bool"
                " FROM unnest(array_fill(repeat('x', 1024), ARRAY[%s]))",
                [PROBE_BYTES // 1024],
            )
            transaction.set_rollback(True)  # The setting would outlast a savepoint.
            return bool(cursor.fetchone()[0])
    except DatabaseError:
        return False


@contextmanager
def ignoring_outage() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_outage(error):
            raise


def when_database_is_back(action: Callable[[], object]) -> None:
    """A session that is alive gets the first try, since closing it gives up its claims."""
    while True:
        with ignoring_outage():
            action()
            return
        connection.close()
        time.sleep(RETRY_SECONDS)
