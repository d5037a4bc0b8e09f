"""The proportional set size of the whole stack, which counts shared pages only once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil

PARTS = {
    "granian": "web",
    "interactive@": "interactive worker",
    "batch@": "batch worker",
    "beat": "scheduler",
    "local.embedding": "embedder",
    "keeper": "launcher",
    "postgres": "Postgres",
    "valkey": "Redis",
}
MEGABYTE = 1000 * 1000


@contextmanager
def peak_memory(launcher: psutil.Process) -> Iterator[Counter[str]]:
    """Holds each part's megabytes at the moment when their sum was highest."""
    peak: Counter[str] = Counter()
    finished = Event()

    def watch() -> None:
        while not finished.wait(3):
            if (now := _megabytes(launcher)).total() > peak.total():
                peak.clear()
                peak.update(now)

    (watcher := Thread(target=watch)).start()
    try:
        yield peak
    finally:
        finished.set()
        watcher.join()


def _megabytes(launcher: psutil.Process) -> Counter[str]:
    found: Counter[str] = Counter()
    for process in (launcher, *launcher.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            found[_part(process)] += round(process.memory_full_info().pss / MEGABYTE)
    return found


def _part(process: psutil.Process) -> str:
    command = " ".join(process.cmdline())
    return next((part for sign, part in PARTS.items() if sign in command), "launcher")
