"""One `up` to a data folder. It leaves its addresses in its lock file, for commands to use."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from config.local import locks
from config.local.messages import Refusal

ADDRESSES = ("SITE_URL", "DATABASE_URL", "REDIS_URL", "SKILLMEMORY_EMBEDDER")


@contextmanager
def claim(home: Path) -> Iterator[None]:
    with _lock_or_refuse(home) as lock:
        lock.truncate()
        json.dump({name: os.environ[name] for name in ADDRESSES if os.environ.get(name)}, lock)
        lock.flush()
        try:
            yield
        finally:
            lock.truncate(0)


@contextmanager
def kept_stopped(home: Path) -> Iterator[None]:
    """Hold the place of `up`, with no addresses, while a backup is restored."""
    with _lock_or_refuse(home) as lock:
        lock.truncate()
        yield


def running_addresses(home: Path) -> dict[str, str]:
    """Empty if `up` is not running. A private server is left out, since commands can find it."""
    path = _lock_path(home)
    if not path.exists() or locks.is_free(path, shared=True):
        return {}
    return dict(json.loads(path.read_text() or "{}"))


def adopt_addresses(home: Path) -> None:
    """Use the site and the servers that `up` is using, unless told of others."""
    for variable, address in running_addresses(home).items():
        os.environ[variable] = os.environ.get(variable) or address


def _lock_or_refuse(home: Path) -> TextIO:
    # A command that looks for a running copy holds the lock for an instant.
    for _attempt in range(10):
        if lock := locks.try_acquire(_lock_path(home)):
            return lock
        time.sleep(0.05)
    address = running_addresses(home).get("SITE_URL")
    if not address:
        raise Refusal(f"A backup is being restored into {home}. Wait for it to finish.")
    raise Refusal(
        f"Skill Memory is already running at {address}. "
        "Stop it first, or set SKILLMEMORY_HOME to another data folder."
    )


def _lock_path(home: Path) -> Path:
    return home / "locks" / "up"
