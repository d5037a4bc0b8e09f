"""A child process that runs one call at a time, under caps on its processor time and memory."""

import faulthandler
import math
import multiprocessing
import os
import pkgutil
import re
import resource
import signal
import tempfile
import time
import traceback
from dataclasses import dataclass
from pathlib import Path

import django
from django.db import connection

from interviews.documents import sandbox
from interviews.documents.errors import Problem, UnreadableDocument

ROOT = Path(__file__).parents[2]
MEGABYTE = 2**20
# A call that only waits uses no processor time.
_PATIENCE_SECONDS = 900
_SANDBOXED = ["interviews.cvs.reading.formats." + name for name in ("pdf", "word", "linkedin")]
_SANDBOXED += ["interviews.documents.sheets", "interviews.documents.pdf.prose"]


@dataclass(frozen=True)
class Caps:
    seconds: int
    megabytes: int


@dataclass(frozen=True)
class Outcome:
    """A `fault` names what went wrong and where, so that its repeats can be told."""

    result: object = None
    fault: str = ""
    details: str = ""
    seconds: float = 0
    megabytes: int = 0


class Cage:
    """The child lasts until a call kills it. It uses the tests' database."""

    def __init__(self, folder):
        self._last_words = folder / "last-words.txt"
        self._child = None

    @property
    def is_cold(self):
        return self._child is None

    def call(self, caps, function, *arguments):
        """`function` is named as "module:function"."""
        if self.is_cold:
            self._start()
        self._pipe.send((caps, function, arguments))
        try:
            if self._pipe.poll(_PATIENCE_SECONDS):
                return self._pipe.recv()
        except (EOFError, ConnectionError):
            self._child.join()
        code, stack = self.close(), self._last_words.read_text()
        cause = "Out of time" if code in (-signal.SIGXCPU, None) else f"Died with status {code}"
        places = re.findall(r'File "(.*)", line (\d+)', stack)
        return Outcome(fault=f"{cause} at {_first_of_ours(places)}", details=stack)

    def close(self):
        if child := self._child:
            self._child, code = None, child.exitcode
            child.kill()
            child.join()
            return code
        return None

    def _start(self):
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = (theirs, connection.settings_dict["NAME"], self._last_words)
        self._child = context.Process(target=_serve, args=arguments, daemon=True)
        self._child.start()
        theirs.close()


def _serve(pipe, database, last_words):
    django.setup()
    connection.settings_dict["NAME"] = database
    sandbox._ask_a_child = _ask_a_fork
    for module in _SANDBOXED:
        pkgutil.resolve_name(module)
    _cap(resource.RLIMIT_CORE, 0)
    with last_words.open("w") as file:
        faulthandler.enable(file, all_threads=False)
        faulthandler.register(signal.SIGXCPU, file, all_threads=False, chain=True)
        while True:
            caps, function, arguments = pipe.recv()
            pipe.send(_capped(caps, pkgutil.resolve_name(function), arguments))


def _capped(caps, function, arguments):
    Path("/proc/self/clear_refs").write_text("5")  # Forgets the peak.
    started, resident, result, fault, details = _seconds_used(), _memory("VmRSS"), None, "", ""
    _cap(resource.RLIMIT_CPU, math.ceil(time.process_time()) + caps.seconds)
    _cap(resource.RLIMIT_AS, _memory("VmSize") + caps.megabytes * MEGABYTE)
    try:
        try:
            result = function(*arguments)
        finally:
            _cap(resource.RLIMIT_AS, resource.RLIM_INFINITY)
            _cap(resource.RLIMIT_CPU, resource.RLIM_INFINITY)
    except Exception as error:
        places = [
            (frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)
        ]
        fault = f"{type(error).__name__} at {_first_of_ours(places[::-1])}"
        details = ascii(error)[:500] + "\n" + "".join(traceback.format_tb(error.__traceback__, -20))
    peak = (_memory("VmHWM") - resident) // MEGABYTE
    return Outcome(result, fault, details, _seconds_used() - started, peak)


def _ask_a_fork(reader, data, seconds):
    """The sandbox and its limits, without the start of a new Python, which dwarfs most reads."""
    with tempfile.TemporaryFile() as reply, tempfile.TemporaryFile() as errors:
        if not (child := os.fork()):
            try:
                os.dup2(errors.fileno(), 2)
                faulthandler.disable()
                faulthandler.unregister(signal.SIGXCPU)
                _cap(resource.RLIMIT_CPU, math.ceil(seconds))
                _cap(resource.RLIMIT_AS, _memory("VmSize") + sandbox.MAX_MEMORY_BYTES)
                reply.write(sandbox.reply_to(reader, data))
                reply.flush()
                os._exit(0)
            finally:
                os._exit(1)
        if code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            is_slow = code == -signal.SIGXCPU
            errors.seek(0)
            cause = sandbox.cause_of_death(errors.read())
            raise UnreadableDocument(Problem.TOO_SLOW if is_slow else cause)
        reply.seek(0)
        return reply.read()


def _cap(kind, limit):
    resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))


def _seconds_used():
    """With those of the sandbox."""
    return sum(os.times()[:4])


def _memory(measure):
    return int(re.search(rf"{measure}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024


def _first_of_ours(places):
    for file, line in places:
        if Path(file).is_relative_to(ROOT) and "site-packages" not in file:
            return f"{Path(file).relative_to(ROOT)}:{line}"
    return "an unknown place"
