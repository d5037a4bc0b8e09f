"""Notice a connection pooler that would break claims, each of which belongs to a session."""

from collections.abc import Mapping
from typing import Any

import psycopg

WARNING = (
    "DATABASE_URL names a pooler that shares sessions, such as PgBouncer in transaction mode, "
    "so two workers can take the same work and exports can fail."
)
FIX = "Set pool_mode = session, or point DATABASE_URL at Postgres itself."

_TRIES = 3


def shares_sessions(parameters: Mapping[str, Any]) -> bool:
    """Whether two clients can meet in one session, or one be moved to another."""
    with psycopg.connect(**parameters, autocommit=True) as first:
        ours = _sessions_of(first)
        # Only a pooler greets a client with another number than its session's.
        if ours == {first.info.backend_pid}:
            return False
        with psycopg.connect(**parameters, autocommit=True) as second:
            theirs = _sessions_of(second)
    return len(ours) > 1 or len(theirs) > 1 or ours == theirs


def _sessions_of(client: psycopg.Connection[Any]) -> set[int]:
    return {pid for _ in range(_TRIES) for (pid,) in client.execute("SELECT pg_backend_pid()")}
