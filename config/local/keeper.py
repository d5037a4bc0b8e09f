"""Run one server for as long as any process holds the lock of its users.

`up` and any number of commands share a server and may end in any order, or be killed, so none of
them can be its parent.
"""

import signal
import sys
from pathlib import Path
from threading import Event, Thread

from config.local import locks, processes, unprivileged

# Postgres takes SIGTERM to mean "when every client has left", and SIGINT to mean "now".
STOP = signal.SIGINT


def keep(command: list[str], folder: Path, users_lock: Path, running_lock: int) -> int:
    server = processes.start(
        command, when_orphaned=STOP, pass_fds=[running_lock], **unprivileged.as_owner_of(folder)
    )
    Thread(target=_stop_when_unused, args=(server, users_lock), daemon=True).start()
    return server.wait()


def _stop_when_unused(server: processes.Process, users_lock: Path) -> None:
    with locks.acquire(users_lock):
        server.send_signal(STOP)
        # Holding the lock to the end makes a newcomer wait, rather than join a dying server.
        Event().wait()


if __name__ == "__main__":
    folder, users_lock, running_lock, *command = sys.argv[1:]
    sys.exit(keep(command, Path(folder), Path(users_lock), int(running_lock)))
