"""Choose between the private servers and those that the environment names."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from config.local.outside import OutsidePostgres, OutsideRedis
from config.local.postgres import PrivatePostgres
from config.local.private import PrivateServer
from config.local.valkey import PrivateRedis


class Server(Protocol):
    @property
    def url(self) -> str: ...

    def in_use(self) -> AbstractContextManager[None]:
        """The server answers for the length of the block, or the block is refused."""

    def revive(self) -> None:
        """Restart the server if it has died."""


class Servers(NamedTuple):
    postgres: Server
    redis: Server

    @contextmanager
    def in_use(self) -> Iterator[None]:
        # An outside server goes first, so that a wrong address is refused before any download.
        first, second = sorted(self, key=lambda server: isinstance(server, PrivateServer))
        with first.in_use(), second.in_use():
            yield


def choose_servers(home: Path, *, durable: bool = True) -> Servers:
    """Start nothing yet, but put both addresses where the settings will look for them."""
    database_url, redis_url = os.environ.get("DATABASE_URL"), os.environ.get("REDIS_URL")
    servers = Servers(
        OutsidePostgres(database_url) if database_url else PrivatePostgres(home, durable=durable),
        OutsideRedis(redis_url) if redis_url else PrivateRedis(home),
    )
    os.environ.update(DATABASE_URL=servers.postgres.url, REDIS_URL=servers.redis.url)
    return servers
