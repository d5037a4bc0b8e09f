"""Start child processes that cannot outlive their parent."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol

Process = subprocess.Popen[str]

SOURCE_ROOT = Path(__file__).resolve().parents[2]

_PR_SET_PDEATHSIG = 1


class Child(Protocol):
    pid: int

    def wait(self) -> int | None: ...


def python(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-m", module, *arguments]


def start(
    command: Sequence[str],
    *,
    when_orphaned: signal.Signals | None = signal.SIGKILL,
    **options: Any,
) -> Process:
    """The child gets its own session, so Ctrl-C reaches only the parent, which stops it in turn."""
    is_linux = sys.platform == "linux"
    tie = partial(die_with_parent, when_orphaned) if when_orphaned and is_linux else None
    options = {"cwd": SOURCE_ROOT, "stdin": subprocess.DEVNULL, **options}
    return subprocess.Popen(command, preexec_fn=tie, start_new_session=True, text=True, **options)


def run(
    command: Sequence[str], input: str = "", **options: Any
) -> subprocess.CompletedProcess[str]:
    process = start(command, stdin=subprocess.PIPE, **options)
    try:
        output, errors = process.communicate(input)
    finally:
        kill_group(process)
    return subprocess.CompletedProcess(command, process.returncode, output, errors)


def kill_group(process: Child) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def die_with_parent(signal_number: signal.Signals) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal_number)


def wait_until(condition: Callable[[], object], seconds: float, interval: float = 0.02) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(interval)
    return True
