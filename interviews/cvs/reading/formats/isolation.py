"""Run a reader in a child process, so that a parser that hangs or crashes takes nothing down."""

import json
import os
import pkgutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict

from ..errors import Problem, UnreadableCV
from ..limits import MAX_MEMORY_BYTES, MAX_SECONDS, check_length
from ..lines import Line

_CHILD = f"import sys; from {__name__} import serve; serve(sys.argv[1])"


def read_isolated(reader: str, data: bytes, seconds: float = MAX_SECONDS) -> list[Line]:
    """Call `reader`, named as "module:function", on the data."""
    try:
        child = subprocess.run(
            [sys.executable, "-c", _CHILD, reader],
            input=data,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            timeout=seconds,
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise UnreadableCV(Problem.TOO_SLOW) from error
    except subprocess.CalledProcessError as error:
        raise UnreadableCV(Problem.CORRUPT) from error
    reply = json.loads(child.stdout)
    if "problem" in reply:
        raise UnreadableCV(reply["problem"])
    return [Line(**fields) for fields in reply["lines"]]


def serve(reader: str) -> None:
    """The child's side: a file on standard input, its lines as JSON on standard output."""
    _limit_resources()
    reply: dict[str, object]
    try:
        lines = pkgutil.resolve_name(reader)(sys.stdin.buffer.read())
        check_length(sum(len(line.text) for line in lines))
        reply = {"lines": [asdict(line) for line in lines]}
    except UnreadableCV as error:
        reply = {"problem": error.code}
    except MemoryError:
        reply = {"problem": Problem.TOO_LARGE}
    json.dump(reply, sys.stdout)


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        # Ends a spinning child even if its parent was killed first.
        resource.RLIMIT_CPU: int(MAX_SECONDS) * 2,
        resource.RLIMIT_AS: MAX_MEMORY_BYTES,
    }
    for kind, limit in limits.items():
        with suppress(ValueError, OSError):  # macOS refuses to cap the address space.
            resource.setrlimit(kind, (limit, limit))
