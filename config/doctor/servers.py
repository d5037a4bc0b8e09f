"""Postgres and Redis. A private one is started only if it is all there already."""

import os
import subprocess
from contextlib import ExitStack
from shlex import quote

from config import home
from config.doctor.report import Findings, note, ok, problem
from config.local.messages import Refusal
from config.local.outside import OutsidePostgres, OutsideRedis, Unreachable
from config.local.postgres import PrivatePostgres
from config.local.private import PrivateServer
from config.local.programs import Program
from config.local.valkey import PrivateRedis

START_SECONDS = 20
PREPARE = "Run the command prepare, or start the site."


class Patient:
    """A server under examination. If it answers, it stays in use as long as the stack."""

    def __init__(
        self,
        variable: str,
        outside: type[OutsidePostgres | OutsideRedis],
        private: type[PrivatePostgres | PrivateRedis],
    ) -> None:
        self.variable, self._outside, self._private = variable, outside, private
        self.is_private = not os.environ.get(variable)
        self.is_new = self.answers = False

    def reach(self, stack: ExitStack) -> Findings:
        try:
            if self.is_private:
                yield from self._reach_private(self._private(home.data_folder()), stack)
            else:
                stack.enter_context(self._outside(os.environ[self.variable]).in_use())
                self.answers = True
                yield ok(f"answers at {self.variable}")
        except Unreachable as refusal:
            fix = f"Check that it is running, and the address and password in {self.variable}."
            yield problem(str(refusal), fix)
        except Refusal as refusal:
            yield problem(str(refusal))

    def _reach_private(self, server: PrivateServer, stack: ExitStack) -> Findings:
        self.is_new = not server.folder.exists() and not server.log.exists()
        if self.is_new:
            yield note("The private server is not set up yet. The first start does that.")
        elif faults := list(_program(server.program)):
            yield from faults
        elif isinstance(server, PrivatePostgres) and not server.folder.exists():
            yield problem(
                f"{server.folder} is gone. The next start would make an empty database.",
                "Put the folder back, or restore a backup.",
            )
        else:
            server.start_seconds = START_SECONDS
            stack.enter_context(server.in_use())
            os.environ[self.variable], self.answers = server.url, True
            yield ok("the private server answers")


def _program(program: Program) -> Findings:
    if not program.is_installed():
        yield problem(f"{program.prefix} lacks {program.title}.", f"{PREPARE} It is downloaded.")
    elif not _runs(program):
        yield problem(
            f"The programs in {program.prefix} are damaged.",
            f"rm -r {quote(str(program.prefix))}, and the next start downloads them again.",
        )


def _runs(program: Program) -> bool:
    command = [program.executable(program.server), "--version"]
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=START_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
