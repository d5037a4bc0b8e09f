"""The one process that holds the model under `up`. A copy in each of the others costs 1 GB."""

import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from config.local.private import short_alias
from skillmemory.language import sharing


@contextmanager
def listening(home: Path) -> Iterator[socket.socket]:
    """The launcher keeps the socket, so that callers wait while the process is restarted."""
    folder = home / "embedder"
    folder.mkdir(mode=0o700, exist_ok=True)
    address = short_alias(home) / folder.name / "socket"
    address.unlink(missing_ok=True)
    with socket.create_server(str(address), family=socket.AF_UNIX) as listener:
        os.environ[sharing.ADDRESS_VARIABLE] = str(address)
        try:
            yield listener
        finally:
            address.unlink(missing_ok=True)


if __name__ == "__main__":
    from django.conf import settings

    from config import logs
    from skillmemory.language import embedder

    # A tokenizer's error may quote the text.
    logs.configure(settings.LOGGING)
    sharing.serve(socket.socket(fileno=int(sys.argv[1])), embedder.answer_another_process)
