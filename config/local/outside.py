"""Servers that someone else runs. Check them first, since Django and Celery fail obscurely."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ssl import SSLCertVerificationError
from typing import Any

import dj_database_url
import psycopg
import redis
from psycopg import errors

from config.local.messages import Refusal, first_line

CONNECT_SECONDS = 4


class Unreachable(Refusal):
    """The server is down, or its address or password is wrong."""


class OutsidePostgres:
    def __init__(self, url: str) -> None:
        self.url = url
        self._parameters = _connection_parameters(url)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        try:
            with psycopg.connect(**self._parameters, autocommit=True) as connection:
                _check_pgvector(connection)
        except psycopg.Error as error:
            raise Unreachable(
                f"Cannot use the database at DATABASE_URL: {first_line(error)}."
            ) from None
        yield

    def revive(self) -> None:
        """Not ours to restart."""


class OutsideRedis:
    def __init__(self, url: str) -> None:
        self.url = url
        try:
            self._client = redis.Redis.from_url(
                url, socket_connect_timeout=CONNECT_SECONDS, socket_timeout=CONNECT_SECONDS
            )
        except ValueError:
            raise Refusal("REDIS_URL must look like redis://HOST:PORT/0 or unix:///PATH.") from None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        try:
            with self._client:
                self._client.ping()
        except redis.RedisError as error:
            if isinstance(cause := error.__context__, SSLCertVerificationError):
                raise Refusal(
                    f"Cannot trust the Redis at REDIS_URL: {cause.verify_message.rstrip('.')}. "
                    "Use the name in its certificate, and for a private authority add "
                    "?ssl_ca_certs=FILE to the address."
                ) from None
            raise Unreachable(f"Cannot use the Redis at REDIS_URL: {first_line(error)}.") from None
        yield

    def revive(self) -> None:
        """Not ours to restart."""


def _connection_parameters(url: str) -> dict[str, Any]:
    """Read the URL as the settings do. No message quotes it, because it may hold a password."""
    database: dict[str, Any] = {}
    with suppress(ValueError):
        database.update(dj_database_url.parse(url))
    if database.get("ENGINE") != "django.db.backends.postgresql" or not database["NAME"]:
        raise Refusal("DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE.")
    return {
        "dbname": database["NAME"],
        **{key.lower(): database[key] or None for key in ("USER", "PASSWORD", "HOST", "PORT")},
        "connect_timeout": CONNECT_SECONDS,
        **database.get("OPTIONS", {}),
    }


def _check_pgvector(connection: psycopg.Connection[Any]) -> None:
    if connection.execute("SELECT 1 FROM pg_extension WHERE extname = 'vector'").fetchone():
        return
    try:
        # A unique violation means that a migration elsewhere has just created it.
        with suppress(errors.UniqueViolation), connection.transaction(force_rollback=True):
            connection.execute("CREATE EXTENSION IF NOT EXISTS vector")
    except (errors.FeatureNotSupported, errors.UndefinedFile):
        raise Refusal("The Postgres at DATABASE_URL lacks pgvector. Install it there.") from None
    except errors.InsufficientPrivilege:
        raise Refusal(
            "The user in DATABASE_URL may not enable pgvector. "
            "Have a superuser run CREATE EXTENSION vector in that database."
        ) from None
