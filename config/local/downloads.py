"""Download what is missing from the cache, once, however many processes ask at the same time.

A child process does the work, so that Ctrl-C can end it at any point and the memory that it takes
to convert the model is given back.
"""

import logging
import os
import stat
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from config.home import models_folder
from config.local import locks, processes
from config.local.messages import Refusal, first_line, say
from config.local.programs import POSTGRES, VALKEY, Program
from skillmemory.language.model_files import install_model, model_folder
from skillmemory.language.model_sources import DEFAULT, UnsupportedModel, chosen_source

_MODEL = "model"
_INSTALLERS: dict[str, Callable[[], None]] = {
    POSTGRES.name: POSTGRES.install,
    VALKEY.name: VALKEY.install,
    _MODEL: lambda: install_model(models_folder()),
}
# Under root, another user runs the programs.
_READABLE_BY_ALL = 0o022
# The child's exit status when trying again cannot help.
_REFUSED = 3


def ensure_program(program: Program) -> None:
    _ensure(program.name, program.title, program.prefix, program.is_installed)
    if os.geteuid() == 0 and (closed := _closed_to_others(program.prefix)):
        raise Refusal(
            f"Root runs the servers as the user nobody, who cannot enter {closed}. "
            "Set SKILLMEMORY_CACHE to a folder that everyone can read."
        )


def ensure_model() -> None:
    source, folder = chosen_source(), model_folder(models_folder())
    title = f"the embedding model {'(480 MB)' if source == DEFAULT else source}"
    _ensure(_MODEL, title, folder, folder.exists)


def _ensure(name: str, title: str, folder: Path, is_installed: Callable[[], bool]) -> None:
    if is_installed():
        return
    previous_umask = os.umask(_READABLE_BY_ALL)
    try:
        lock = folder.with_suffix(".lock")
        if not locks.is_free(lock):
            say(f"Waiting for another process to download {title}…")
        with locks.acquire(lock):
            if not is_installed():
                _download(name, title)
    finally:
        os.umask(previous_umask)


def _download(name: str, title: str) -> None:
    say(f"Downloading {title}…")
    try:
        result = processes.run(processes.python(__name__, name), stdout=subprocess.PIPE)
    except KeyboardInterrupt:
        raise Refusal(f"The download of {title} was interrupted. Run this again.") from None
    if result.returncode == _REFUSED:
        raise Refusal(result.stdout.strip())
    if result.returncode:
        reason = result.stdout.strip() or "the download was killed"
        raise Refusal(f"Could not download {title}: {reason}. Run this again to retry.")


def _closed_to_others(folder: Path) -> Path | None:
    folder = folder.resolve()
    return next((f for f in (folder, *folder.parents) if not f.stat().st_mode & stat.S_IXOTH), None)


def _install(name: str) -> int:
    # The libraries log every retry, and the parent reports the outcome.
    logging.disable()
    try:
        _INSTALLERS[name]()
    except UnsupportedModel as refusal:
        print(refusal, flush=True)
        return _REFUSED
    except Exception as error:
        print(first_line(error.__cause__ or error), flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # py-rattler's threads may crash an interpreter that shuts down in the ordinary way.
    os._exit(_install(sys.argv[1]))
