"""Run `python -m MODULE` in a fork, which shares all that this process has already loaded."""

import os
import runpy
import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from setproctitle import setproctitle

from config.local import processes


class Fork:
    """Starts as `processes.start` does, and has as much of `Popen` as a service needs."""

    def __init__(self, command: Sequence[str], *, keeps_output: bool) -> None:
        self.returncode: int | None = None
        # Until the child has dropped our handlers, a signal would unwind our stack in it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            self.pid = os.fork()
            if not self.pid:
                _become(command, keeps_output, mask)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def poll(self) -> int | None:
        return self._reap(os.WNOHANG)

    def wait(self) -> int | None:
        return self._reap(0)

    def terminate(self) -> None:
        if self.poll() is None:
            os.kill(self.pid, signal.SIGTERM)

    def _reap(self, options: int) -> int | None:
        if self.returncode is None:
            has_ended, status = os.waitpid(self.pid, options)
            self.returncode = os.waitstatus_to_exitcode(status) if has_ended else None
        return self.returncode


def _become(
    command: Sequence[str], keeps_output: bool, mask: set[int | signal.Signals]
) -> NoReturn:
    status = 1
    try:
        os.setsid()
        processes.die_with_parent(signal.SIGKILL)
        os.chdir(processes.SOURCE_ROOT)
        _let_go_of_files(keeps_output)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        setproctitle(" ".join(command))
        _python, _option, *sys.argv = command
        runpy.run_module(sys.argv[0], run_name="__main__")
        status = 0
    except SystemExit as exit:
        status = int(bool(exit.code))
    except BaseException:
        traceback.print_exc()
    finally:
        # Returning would run the launcher's own clean-up.
        os._exit(status)


def _let_go_of_files(keeps_output: bool) -> None:
    """The launcher's locks must end with it. Its objects own the numbers, so none is freed."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in {int(path.name) for path in Path("/dev/fd").iterdir()} - {2, nothing}:
        with suppress(OSError):
            os.dup2(2 if keeps_output and descriptor == 1 else nothing, descriptor)
