"""Open connections to public addresses only, and cut them when time is up."""

import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Timer
from typing import Any

from .addresses import is_public
from .problems import Cause, Unfetchable

Endpoint = tuple[socket.AddressFamily, tuple[Any, ...]]

_SECONDS_TO_CONNECT = 4


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def seconds_left(self) -> float:
        """Raises once there are none."""
        if (left := self._end - time.monotonic()) <= 0:
            raise Unfetchable(Cause.TIMEOUT)
        return left


@contextmanager
def public_socket(host: str, port: int, deadline: Deadline) -> Iterator[socket.socket]:
    """The name is resolved once, so it cannot change between the check and the connection."""
    endpoints = _resolve(host, port, deadline)
    if not all(is_public(address[0]) for _, address in endpoints):
        raise Unfetchable(Cause.PRIVATE)
    with _connect(endpoints, deadline) as connected, _cut_at(deadline, connected):
        yield connected


def _resolve(host: str, port: int, deadline: Deadline) -> list[Endpoint]:
    """In a thread, since the system's resolver takes no timeout."""
    pool = ThreadPoolExecutor(max_workers=1)
    try:
        lookup = pool.submit(socket.getaddrinfo, host, port, type=socket.SOCK_STREAM)
        return [(found[0], found[4]) for found in lookup.result(deadline.seconds_left())]
    except TimeoutError as error:
        raise Unfetchable(Cause.TIMEOUT) from error
    except (OSError, UnicodeError) as error:
        raise Unfetchable(Cause.UNKNOWN_SITE) from error
    finally:
        pool.shutdown(wait=False)


def _connect(endpoints: list[Endpoint], deadline: Deadline) -> socket.socket:
    for family, address in endpoints:
        with suppress(OSError), socket.socket(family) as attempt:
            attempt.settimeout(min(_SECONDS_TO_CONNECT, deadline.seconds_left()))
            attempt.connect(address)
            attempt.settimeout(deadline.seconds_left())
            return attempt.dup()
    raise Unfetchable(Cause.UNREACHABLE)


@contextmanager
def _cut_at(deadline: Deadline, connected: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts again with each byte, so a slow drip would never meet it."""
    with connected.dup() as handle:
        timer = Timer(deadline.seconds_left(), _cut, [handle])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            deadline.seconds_left()  # Whatever the cut caused, the cause to report is time.


def _cut(handle: socket.socket) -> None:
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)
