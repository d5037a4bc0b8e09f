"""Let a machine's processes share one loaded model, through a Unix socket in a private folder.

A request is a line of JSON with the model's name and the texts. The reply is the vectors' bytes.
"""

import json
import os
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread
from typing import NoReturn

ADDRESS_VARIABLE = "SKILLMEMORY_EMBEDDER_SOCKET"

# The second outlives a restart, during which the socket holds callers in line.
_ATTEMPTS = 2
_PATIENCE_SECONDS = 120

Answer = Callable[[str, list[str]], bytes]


def is_shared() -> bool:
    return bool(os.environ.get(ADDRESS_VARIABLE))


def ask(model: str, texts: Sequence[str], size: int) -> bytes | None:
    """None unless a process with the same model replied with `size` bytes."""
    for _attempt in range(_ATTEMPTS if is_shared() else 0):
        with suppress(OSError), socket.socket(socket.AF_UNIX) as server:
            server.settimeout(_PATIENCE_SECONDS)
            server.connect(os.environ[ADDRESS_VARIABLE])
            server.sendall(f"{json.dumps([model, list(texts)])}\n".encode())
            with server.makefile("rb") as reply:
                if len(vectors := reply.read(size)) == size:
                    return vectors
    return None


def serve(listener: socket.socket, answer: Answer) -> NoReturn:
    while True:
        caller, _address = listener.accept()
        Thread(target=_reply, args=(caller, answer), daemon=True).start()


def _reply(caller: socket.socket, answer: Answer) -> None:
    # A caller that was killed leaves half a line.
    with caller, suppress(OSError, json.JSONDecodeError), caller.makefile("rb") as request:
        caller.sendall(answer(*json.loads(request.readline())))
