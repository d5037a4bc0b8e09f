"""What the private Postgres and Redis have in common: a folder, a socket in it, and a keeper."""

import os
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


class PrivateServer(ABC):
    name: ClassVar[str]
    program: ClassVar[Program]

    def __init__(self, home: Path) -> None:
        slug = self.name.lower()
        self.folder = home / slug
        self.socket_folder = _short_alias(home) / slug
        self._log = home / "logs" / f"{slug}.log"
        self._users_lock = home / "locks" / f"{slug}.users"
        # Every process of the server inherits this one, so it is free only when all have ended.
        self._running_lock = home / "locks" / f"{slug}.running"
        self._keeper: processes.Process | None = None

    @property
    @abstractmethod
    def url(self) -> str: ...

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
                if not processes.wait_until(self._has_started, START_SECONDS):
                    raise self._failure()
                yield
        finally:
            processes.wait_until(self._is_stopped_or_in_use, STOP_SECONDS)
            if self._keeper and locks.is_free(self._running_lock):
                self._keeper.wait()

    def revive(self) -> None:
        if self._start_unless_running():
            say(f"{self.name} stopped unexpectedly and was restarted; see {self._log}")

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
        self._log.parent.mkdir(mode=0o700, exist_ok=True)
        with self._log.open("a") as log:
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
        return Refusal(f"{self.name} did not start. The end of {self._log} says why.")


@cache
def _short_alias(folder: Path) -> Path:
    """A socket's path has about 100 bytes and must fit in a URL; a data folder's may be anything.

    The alias works for this process and its children until this process ends.
    """
    descriptors = Path("/proc/self/fd")
    if not descriptors.is_dir():
        return folder
    return descriptors.resolve() / str(os.open(folder, os.O_RDONLY))
