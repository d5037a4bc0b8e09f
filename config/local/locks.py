"""File locks. The kernel drops one when its last holder dies, so none is ever stale."""

import fcntl
import os
from pathlib import Path
from typing import TextIO


def acquire(path: Path, *, shared: bool = False) -> TextIO:
    """Wait for the lock. It lasts until every process that has the file open has closed it."""
    file = _open(path)
    fcntl.flock(file, _mode(shared))
    return file


def try_acquire(path: Path, *, shared: bool = False) -> TextIO | None:
    file = _open(path)
    try:
        fcntl.flock(file, _mode(shared) | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file


def is_free(path: Path, *, shared: bool = False) -> bool:
    file = try_acquire(path, shared=shared)
    if file:
        file.close()
    return file is not None


def _mode(shared: bool) -> int:
    return fcntl.LOCK_SH if shared else fcntl.LOCK_EX


def _open(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+")
