"""The product's own processes: the web server, the workers, the scheduler and the embedder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from config.home import data_folder
from config.local import embedding, processes
from config.local.messages import say

HOST = "127.0.0.1"
STOP_SECONDS = 5
# Python draws pages on one core a process, and fifty people need more than one.
WEB_PROCESSES = 2
# Not the most there is: a starved worker would hold a person's lock while they wait to save.
NICENESS = 10

# glibc would give each thread a heap of its own, and each heap stays at its largest size.
_THRIFTY = {"MALLOC_ARENA_MAX": "2"}
_ROOT_WARNING = "ignore:You're running the worker with superuser privileges"


class Service:
    def __init__(
        self,
        name: str,
        command: list[str],
        *,
        logs_to_stdout: bool = False,
        polite: bool = False,
        descriptors: Sequence[int] = (),
    ) -> None:
        self.name = name
        self._stdout = sys.stderr if logs_to_stdout else subprocess.DEVNULL
        self._command = _politely(command) if polite else command
        self._is_polite = polite
        self._descriptors = descriptors
        self.process = self._start()

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def revive(self) -> None:
        if self.has_ended():
            processes.kill_group(self.process)
            self.process = self._start()
            say(f"The {self.name} stopped unexpectedly and was restarted.")
        elif self._is_polite:
            # Here and not at the start, so that a busy machine does not delay being ready.
            _lower_session(self.process)

    def _start(self) -> processes.Process:
        warnings = ",".join(filter(None, [os.environ.get("PYTHONWARNINGS"), _ROOT_WARNING]))
        environment = _THRIFTY | os.environ | {"PYTHONWARNINGS": warnings}
        return processes.start(
            self._command, stdout=self._stdout, env=environment, pass_fds=self._descriptors
        )


@contextmanager
def running_services(port: int) -> Iterator[list[Service]]:
    with embedding.listening(data_folder()) as listener:
        services = [
            _embedder(listener.fileno()),
            Service("web server", _web_server(port), logs_to_stdout=True),
            Service("interactive worker", _worker("interactive", concurrency=2)),
            Service("batch worker", _worker("batch", concurrency=2), polite=True),
            Service("scheduler", _scheduler()),
        ]
        try:
            yield services
        finally:
            _stop(services)


def _stop(services: list[Service]) -> None:
    """Work that is cut short is still a row in Postgres, and runs after the next start."""
    for service in services:
        service.process.terminate()
    processes.wait_until(lambda: all(service.has_ended() for service in services), STOP_SECONDS)
    for service in services:
        processes.kill_group(service.process)


def _embedder(listener: int) -> Service:
    command = processes.python(embedding.__name__, str(listener))
    return Service("embedder", command, descriptors=[listener])


def _web_server(port: int) -> list[str]:
    return processes.python(
        "config.local.web",
        "--interface=wsgi",
        f"--host={HOST}",
        f"--port={port}",
        f"--workers={WEB_PROCESSES}",
        "--blocking-threads=4",
        "--workers-kill-timeout=2",
        "--log-level=error",
        "--factory",
        "config.local.web:load_application",
    )


def _worker(queue: str, concurrency: int) -> list[str]:
    return _celery(
        "config",
        "worker",
        "--include=config.local.warming",
        f"--queues={queue}",
        f"--hostname={queue}@%h",
        f"--concurrency={concurrency}",
        "--without-gossip",
        "--without-mingle",
        "--without-heartbeat",
    )


def _scheduler() -> list[str]:
    """This kind keeps no file, so a crash cannot leave a broken one."""
    return _celery("config.local.scheduler", "beat", "--scheduler=celery.beat:Scheduler")


def _politely(command: list[str]) -> list[str]:
    """On a busy machine, people who are waiting for a page come first."""
    nice = shutil.which("nice")
    return [nice, "-n", str(NICENESS), *command] if nice else command


def _lower_session(leader: processes.Process) -> None:
    """Linux shares the cores among sessions first, and each service has a session of its own."""
    with suppress(OSError):
        Path(f"/proc/{leader.pid}/autogroup").write_text(str(NICENESS))


def _celery(app: str, *arguments: str) -> list[str]:
    return processes.python("celery", f"--app={app}", "--quiet", *arguments)
