"""Drive the product from outside, through real processes, as a person at a terminal does."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil

from config.local import processes

PATIENCE = 180
MANAGE = [sys.executable, str(processes.SOURCE_ROOT / "manage.py")]
COUNT_USERS = ("shell", "--verbosity=0", "--command=print(User.objects.count())")


class Installation:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self._started: list[processes.Process] = []

    def start(self, *arguments: str, **variables: str) -> processes.Process:
        """The data folder is named by a relative path, which every child must cope with."""
        own = {"SKILLMEMORY_HOME": self.home.name, "DATABASE_URL": "", "REDIS_URL": ""}
        process = processes.start(
            [*MANAGE, *arguments],
            cwd=self.home.parent,
            env=os.environ | own | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self._started.append(process)
        return process

    def run(self, *arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
        return finish(self.start(*arguments, **variables))

    def up(self, **variables: str) -> processes.Process:
        process = self.start("up", f"--port={self.port}", **variables)
        assert self.address in process.stdout.readline(), finish(process).stderr
        return process

    def status_of(self, path: str) -> int | None:
        web = HTTPConnection("127.0.0.1", self.port, timeout=10)
        try:
            web.request("GET", path)
            return web.getresponse().status
        except (OSError, HTTPException):
            return None
        finally:
            web.close()

    def is_healthy(self) -> bool:
        return self.status_of("/healthz") == 200

    def stop(self) -> None:
        for process in self._started:
            process.terminate()
            if not process.stdout.closed:
                finish(process)


def finish(process: processes.Process) -> subprocess.CompletedProcess[str]:
    output, errors = process.communicate(timeout=PATIENCE)
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


def refusal_in(result: subprocess.CompletedProcess[str]) -> str:
    """The last line of a failure, which must be all that is not progress."""
    *progress, refusal = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert all(line.startswith(("Starting", "Downloading")) for line in progress), result.stderr
    return refusal


def descendants(process: processes.Process) -> list[psutil.Process]:
    return psutil.Process(process.pid).children(recursive=True)


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def eventually(condition: Callable[[], object]) -> bool:
    return processes.wait_until(condition, PATIENCE, interval=0.1)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
