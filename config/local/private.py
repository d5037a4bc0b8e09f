"""What the private Postgres and Redis have in common: a folder, a socket in it, and a keeper."""

import os
import re
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import ClassVar, TextIO

from config.local import downloads, locks, processes, unprivileged
from config.local.messages import Refusal, say
from config.local.programs import Program

START_SECONDS = 120
STOP_SECONDS = 30

_ERROR = re.compile(r"(?:FATAL:|PANIC:|^postgres:|^\w+Error:) +(.+)", re.MULTILINE)


class PrivateServer(ABC):
    name: ClassVar[str]
    program: ClassVar[Program]
    start_seconds = START_SECONDS

    def __init__(self, home: Path) -> None:
        slug = self.name.lower()
        self.folder = home / slug
        self.socket_folder = short_alias(home) / slug
        self.log = home / "logs" / f"{slug}.log"
        self._users_lock = home / "locks" / f"{slug}.users"
        # Every process of the server inherits this one, so it is free only when all have ended.
        self._running_lock = home / "locks" / f"{slug}.running"
        self._keeper: processes.Process | None = None
        self._log_start = 0

    @property
    @abstractmethod
    def url(self) -> str: ...

    @property
    def advice(self) -> str:
        """What to do if it will not start."""
        return f"Deleting {self.folder} loses nothing."

    @abstractmethod
    def answers(self) -> bool: ...

    @abstractmethod
    def command(self) -> list[str]: ...

    @abstractmethod
    def set_up_folder(self, running_lock: TextIO) -> None:
        """Called before each start, when no process of this server is alive."""

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Start the server or join it. Whoever leaves last waits for it to stop."""
        downloads.ensure_program(self.program)
        try:
            with locks.acquire(self._users_lock, shared=True):
                if not processes.wait_until(self._has_started, self.start_seconds):
                    raise self._failure()
                yield
        finally:
            processes.wait_until(self._is_stopped_or_in_use, STOP_SECONDS)
            if self._keeper and locks.is_free(self._running_lock):
                self._keeper.wait()

    def revive(self) -> None:
        if self._start_unless_running():
            say(f"{self.name} stopped unexpectedly and was restarted; see {self.log}")

    def _has_started(self) -> bool:
        if self._keeper and self._keeper.poll() is not None:
            raise self._failure()
        self._start_unless_running()
        return self.answers()

    def _start_unless_running(self) -> bool:
        running_lock = locks.try_acquire(self._running_lock)
        if running_lock is None:
            return False
        with running_lock:
            self.set_up_folder(running_lock)
            unprivileged.hand_over(self.folder)
            self._keeper = self._start_keeper(running_lock.fileno())
        return True

    def _start_keeper(self, running_lock: int) -> processes.Process:
        arguments = map(str, (self.folder, self._users_lock, running_lock, *self.command()))
        self.log.parent.mkdir(mode=0o700, exist_ok=True)
        with self.log.open("a") as log:
            self._log_start = log.tell()
            return processes.start(
                processes.python("config.local.keeper", *arguments),
                when_orphaned=None,
                pass_fds=[running_lock],
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def _is_stopped_or_in_use(self) -> bool:
        if locks.is_free(self._running_lock):
            return True
        # Users share their lock, whereas a keeper that is stopping its server holds it alone.
        return not locks.is_free(self._users_lock) and locks.is_free(self._users_lock, shared=True)

    def _failure(self) -> Refusal:
        reason = self._last_error()
        cause = f": {reason}. See {self.log}." if reason else f". The end of {self.log} says why."
        return Refusal(f"{self.name} did not start{cause} {self.advice}")

    def _last_error(self) -> str:
        with self.log.open(errors="replace") as log:
            log.seek(self._log_start)
            errors = _ERROR.findall(log.read())
        return str(errors[-1]).rstrip(".") if errors else ""


@cache
def short_alias(folder: Path) -> Path:
    """A socket's path has about 100 bytes and must fit in a URL; a data folder's may be anything.

    The alias works for this process and its children until this process ends.
    """
    descriptors = Path("/proc/self/fd")
    if not descriptors.is_dir():
        return folder
    return descriptors.resolve() / str(os.open(folder, os.O_RDONLY))
