"""The product's own processes: the web server, the workers, the scheduler and the embedder."""

import os
import subprocess
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from config.home import data_folder
from config.local import embedding, processes
from config.local.forking import Fork
from config.local.messages import say
from config.local.warming import warm_up

HOST = "127.0.0.1"
STOP_SECONDS = 5
# Python draws pages on one core a process, and fifty people need more than one.
WEB_PROCESSES = 2
# People who wait for a page come before batches. It is not the most there is, because
# a starved worker would hold a person's lock while they wait to save.
NICENESS = 10
# A save comes before a new job too, which shows its progress.
SLIGHT_NICENESS = 5

_ROOT_WARNING = "You're running the worker with superuser privileges"


class Service:
    def __init__(
        self,
        name: str,
        command: list[str],
        *,
        logs_to_stdout: bool = False,
        niceness: int = 0,
        forked: bool = False,
        descriptors: Sequence[int] = (),
    ) -> None:
        self.name = name
        self._command, self._logs_to_stdout = command, logs_to_stdout
        self._niceness, self._is_forked, self._descriptors = niceness, forked, descriptors
        self.process = self._start()

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def revive(self) -> None:
        if self.has_ended():
            processes.kill_group(self.process)
            self.process = self._start()
            say(f"The {self.name} stopped unexpectedly and was restarted.")
        elif self._niceness:
            # Here and not at the start, so that a busy machine does not delay being ready.
            _lower_session(self.process.pid, self._niceness)

    def _start(self) -> processes.Process | Fork:
        if self._is_forked and _can_fork():
            return Fork(self._command, keeps_output=self._logs_to_stdout)
        stdout = sys.stderr if self._logs_to_stdout else subprocess.DEVNULL
        return processes.start(self._command, stdout=stdout, pass_fds=self._descriptors)


@contextmanager
def running_services(port: int) -> Iterator[list[Service]]:
    with embedding.listening(data_folder()) as listener:
        if _can_fork():
            warm_up()
        warnings.filterwarnings("ignore", _ROOT_WARNING)
        services = [
            _embedder(listener.fileno()),
            Service("web server", _web_server(port), forked=True, logs_to_stdout=True),
            Service(
                "interactive worker",
                _worker("interactive", concurrency=2),
                forked=True,
                niceness=SLIGHT_NICENESS,
            ),
            Service(
                "batch worker", _worker("batch", concurrency=2), forked=True, niceness=NICENESS
            ),
            Service("scheduler", _scheduler(), forked=True),
        ]
        try:
            yield services
        finally:
            _stop(services)


def _can_fork() -> bool:
    """macOS's libraries crash in a fork, as under `setproctitle`, so there each loads afresh."""
    return sys.platform == "linux"


def _stop(services: list[Service]) -> None:
    """Work that is cut short is still a row in Postgres, and runs after the next start."""
    for service in services:
        service.process.terminate()
    processes.wait_until(lambda: all(service.has_ended() for service in services), STOP_SECONDS)
    for service in services:
        processes.kill_group(service.process)


def _embedder(listener: int) -> Service:
    command = processes.python(embedding.__name__, str(listener))
    return Service("embedder", command, niceness=SLIGHT_NICENESS, descriptors=[listener])


def _web_server(port: int) -> list[str]:
    return processes.python(
        "granian",
        "--interface=wsgi",
        f"--host={HOST}",
        f"--port={port}",
        f"--workers={WEB_PROCESSES}",
        "--blocking-threads=4",
        "--respawn-failed-workers",
        "--workers-kill-timeout=2",
        "--log-level=error",
        "--factory",
        "config.local.web:load_application",
    )


def _worker(queue: str, concurrency: int) -> list[str]:
    return _celery(
        "worker",
        f"--queues={queue}",
        f"--hostname={queue}@%h",
        f"--concurrency={concurrency}",
        "--without-gossip",
        "--without-mingle",
        "--without-heartbeat",
    )


def _scheduler() -> list[str]:
    """This kind keeps no file, so a crash cannot leave a broken one."""
    return _celery("beat", "--scheduler=celery.beat:Scheduler")


def _lower_session(leader: int, niceness: int) -> None:
    """Linux shares the cores among sessions first, and each service has a session of its own."""
    with suppress(OSError):
        os.setpriority(os.PRIO_PGRP, leader, os.nice(0) + niceness)
        Path(f"/proc/{leader}/autogroup").write_text(str(niceness))


def _celery(*arguments: str) -> list[str]:
    return processes.python("celery", "--app=config", "--quiet", *arguments)
