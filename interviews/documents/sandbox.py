"""Run a reader in a child process, so that a parser that hangs or crashes takes nothing down."""

import json
import math
import os
import pkgutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from .errors import Problem, UnreadableDocument
from .limits import MAX_MEMORY_BYTES, MAX_SECONDS

_CHILD = f"import sys; from {__name__} import serve; serve(sys.argv[1], float(sys.argv[2]))"


def run_sandboxed(reader: str, data: bytes, seconds: float = MAX_SECONDS) -> Any:
    """Call `reader`, named as "module:function", on the data. Its result comes back as JSON."""
    try:
        child = subprocess.run(
            [sys.executable, "-c", _CHILD, reader, str(seconds)],
            input=data,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            timeout=seconds,
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise UnreadableDocument(Problem.TOO_SLOW) from error
    except subprocess.CalledProcessError as error:
        raise UnreadableDocument(Problem.CORRUPT) from error
    reply = json.loads(child.stdout)
    if "problem" in reply:
        raise UnreadableDocument(reply["problem"])
    return reply["result"]


def serve(reader: str, seconds: float) -> None:
    """The child's side: a file on standard input, the reply on standard output."""
    _limit_resources(seconds)
    try:
        result = pkgutil.resolve_name(reader)(sys.stdin.buffer.read())
        reply = json.dumps({"result": result}, default=asdict)
    except UnreadableDocument as error:
        reply = json.dumps({"problem": error.code})
    except MemoryError:
        reply = json.dumps({"problem": Problem.TOO_LARGE})
    sys.stdout.write(reply)


def _limit_resources(seconds: float) -> None:
    if sys.platform == "win32":
        return
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        # Ends a spinning child even if its parent was killed first.
        resource.RLIMIT_CPU: math.ceil(seconds) * 2,
        resource.RLIMIT_AS: MAX_MEMORY_BYTES,
    }
    for kind, limit in limits.items():
        with suppress(ValueError, OSError):  # macOS refuses to cap the address space.
            resource.setrlimit(kind, (limit, limit))
