"""Hold something against other processes. Postgres lets go of it if this one dies.

A claim never waits: it enters with False when it is taken.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.db import connection


def claim(work_id: int) -> AbstractContextManager[bool]:
    return _advisory_lock("(%s::bigint)", work_id)


def claim_named(
    name: str, subject_id: int, *, shared: bool = False
) -> AbstractContextManager[bool]:
    """Shared claims keep out only the claims that are not shared."""
    variant = "_shared" if shared else ""
    return _advisory_lock(f"{variant}(hashtext(%s), hashint8(%s))", name, subject_id)


@contextmanager
def _advisory_lock(call: str, *values: str | int) -> Iterator[bool]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_try_advisory_lock{call}", values)
        claimed = cursor.fetchone()[0]
    session = connection.connection
    try:
        yield claimed
    finally:
        # A session that has ended took its locks with it.
        if claimed and not session.closed:
            with connection.cursor() as cursor:
                cursor.execute(f"SELECT pg_advisory_unlock{call}", values)
