"""The private Postgres. It has no TCP port, and only its folder's owner can reach its socket."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

import psycopg
from psycopg.pq import PGconn, Ping

from config.local import processes, unprivileged
from config.local.messages import Refusal, first_line, say
from config.local.private import PrivateServer
from config.local.programs import POSTGRES

USER = DATABASE = "skillmemory"
PORT = 5432

# Postgres would expand "." to a full path, which its user may have no right to walk.
_HERE = "/proc/self/cwd" if Path("/proc/self/cwd").exists() else "."
_PASSING = re.compile("the database system is|too many clients|terminating connection")


class PrivatePostgres(PrivateServer):
    name = "Postgres"
    program = POSTGRES

    def __init__(self, home: Path, *, durable: bool = True) -> None:
        super().__init__(home)
        self._durable = durable

    @property
    def url(self) -> str:
        return f"postgres://{USER}@{quote(str(self.socket_folder), safe='')}:{PORT}/{DATABASE}"

    @property
    def advice(self) -> str:
        return f"If {self.folder} is damaged, move it aside and restore a backup."

    def answers(self) -> bool:
        return self._connection_error() is None

    def _has_started(self) -> bool:
        if super()._has_started():
            return True
        # A server that is ready for clients and still turns us away will not change its mind.
        is_ready = PGconn.ping(f"{self.url}?connect_timeout=2".encode()) == Ping.OK
        error = self._connection_error() if is_ready else None
        reason = first_line(error).partition("FATAL: ")[2] if error else ""
        if reason and not _PASSING.search(reason):
            raise Refusal(f"Postgres refuses to connect: {reason}. {self.advice}")
        return False

    def _last_error(self) -> str:
        return super()._last_error().replace(f'"{_HERE}', f'"{self.folder}')

    def _connection_error(self) -> psycopg.OperationalError | None:
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError as error:
            return error
        return None

    def command(self) -> list[str]:
        settings = {
            "listen_addresses": "",
            "port": PORT,
            "unix_socket_directories": ".",
            # The system's own cache holds the rest, and gives way when memory is short.
            "shared_buffers": "64MB",
            "fsync": "on" if self._durable else "off",
            # Statements and their errors may quote a CV.
            "log_min_messages": "log",
            "log_min_error_statement": "panic",
            "log_error_verbosity": "terse",
            "log_checkpoints": "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        return [POSTGRES.executable("postgres"), "-D", _HERE, *options]

    def set_up_folder(self, running_lock: TextIO) -> None:
        if not self.folder.exists():
            self._create_cluster(running_lock)
        # After a crash, the process id in these files may have passed to some other program.
        for name in ("postmaster.pid", f".s.PGSQL.{PORT}.lock"):
            (self.folder / name).unlink(missing_ok=True)

    def _create_cluster(self, running_lock: TextIO) -> None:
        """The folder appears under its final name only once it is whole."""
        say("Creating the database…")
        draft = self.folder.with_suffix(".partial")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        unprivileged.hand_over(draft)
        _run([*_initdb(), *([] if self._durable else ["--no-sync"])], draft, running_lock)
        _run(_single_user(), draft, running_lock, sql=f"CREATE DATABASE {DATABASE}\n")
        draft.rename(self.folder)


def _initdb() -> list[str]:
    return [
        POSTGRES.executable("initdb"),
        f"--pgdata={_HERE}",
        f"--username={USER}",
        "--auth=trust",
        "--encoding=UTF8",
        # Unlike the system's collations, the built-in one cannot change under an index.
        "--locale-provider=builtin",
        "--builtin-locale=C.UTF-8",
        # The rest comes from the system, and C is the one locale that every system has.
        "--locale=C",
    ]


def _single_user() -> list[str]:
    postgres = POSTGRES.executable("postgres")
    return [postgres, "--single", "-D", _HERE, "--exit_on_error=on", "postgres"]


def _run(command: list[str], folder: Path, running_lock: TextIO, sql: str = "") -> None:
    result = processes.run(
        command,
        input=sql,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        pass_fds=[running_lock.fileno()],
        **unprivileged.as_owner_of(folder),
    )
    if result.returncode:
        raise Refusal(f"Could not create the database: {' '.join(result.stderr.split())}")
