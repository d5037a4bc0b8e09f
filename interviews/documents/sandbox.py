"""Run a reader in a child process, so that a parser that hangs or crashes takes nothing down."""

import json
import logging
import math
import os
import pkgutil
import subprocess
import sys
import traceback
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from .errors import Problem, UnreadableDocument
from .limits import MAX_MEMORY_BYTES, MAX_SECONDS

logger = logging.getLogger(__name__)

_CHILD = f"import sys; from {__name__} import serve; serve(sys.argv[1], float(sys.argv[2]))"


def run_sandboxed(reader: str, data: bytes, seconds: float = MAX_SECONDS) -> Any:
    """Call `reader`, named as "module:function", on the data. Its result comes back as JSON."""
    reply = json.loads(_ask_a_child(reader, data, seconds))
    if "crash" in reply:
        logger.warning("%s failed with %s", reader, reply["crash"])
    if "problem" in reply:
        raise UnreadableDocument(reply["problem"])
    return reply["result"]


def serve(reader: str, seconds: float) -> None:
    """The child's side: a file on standard input, the reply on standard output."""
    _limit_resources(seconds)
    sys.stdout.buffer.write(reply_to(reader, sys.stdin.buffer.read()))


def reply_to(reader: str, data: bytes) -> bytes:
    try:
        result = pkgutil.resolve_name(reader)(data)
        reply = json.dumps({"result": result}, default=asdict, ensure_ascii=False)
    except UnreadableDocument as error:
        reply = json.dumps({"problem": error.code})
    except MemoryError:
        reply = json.dumps({"problem": Problem.TOO_LARGE})
    except Exception as error:
        # This goes to the log, so it leaves out the message, which may quote the file.
        crash = [f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__, -5)]
        reply = json.dumps({"problem": Problem.CORRUPT, "crash": "".join(crash)})
    return reply.encode(errors="surrogatepass")


def cause_of_death(last_words: bytes) -> Problem:
    """A parser in Rust or C++ says so, and aborts, when it is refused memory."""
    is_starved = b"memory allocation of" in last_words or b"bad_alloc" in last_words
    return Problem.TOO_LARGE if is_starved else Problem.CORRUPT


def _ask_a_child(reader: str, data: bytes, seconds: float) -> bytes:
    try:
        return subprocess.run(
            [sys.executable, "-c", _CHILD, reader, str(seconds)],
            input=data,
            capture_output=True,  # Its errors may quote the file, so they are never logged.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            timeout=seconds,
            check=True,
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise UnreadableDocument(Problem.TOO_SLOW) from error
    except subprocess.CalledProcessError as error:
        logger.warning("%s ended with status %d", reader, error.returncode)
        raise UnreadableDocument(cause_of_death(error.stderr)) from error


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
