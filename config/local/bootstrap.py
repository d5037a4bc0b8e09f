"""Make `.venv` match `requirements.txt`, then run `manage.py` in it.

`./run` calls this with nothing but Python at hand, so it imports only the standard library.
"""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REQUIREMENTS = ROOT / "requirements.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
INSTALLED = VENV / "requirements.txt"
UNFINISHED = VENV / "unfinished"


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with (ROOT / "run").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not _is_current():
                _install(lock.fileno())
    except KeyboardInterrupt:
        sys.exit("Installing the Python packages was interrupted. Run this again.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {VENV}: {error}.")
    os.execv(PYTHON, [str(PYTHON), str(ROOT / "manage.py"), *sys.argv[1:]])


def _is_current() -> bool:
    return _is_usable() and INSTALLED.exists() and INSTALLED.read_text() == REQUIREMENTS.read_text()


def _is_usable() -> bool:
    """pip takes a half-copied package for a whole one, so an interrupted install starts afresh."""
    return os.access(PYTHON, os.X_OK) and not UNFINISHED.exists()


def _install(lock: int) -> None:
    print("Installing the Python packages into .venv; this takes a minute…", file=sys.stderr)
    if not _is_usable():
        _create_venv()
    INSTALLED.unlink(missing_ok=True)
    UNFINISHED.touch()
    options = ["--quiet", "--disable-pip-version-check", "--requirement", str(REQUIREMENTS)]
    # pip inherits the lock, so that the next try waits for it should this process be killed.
    result = subprocess.run([*_pip(), "install", *options], stdout=sys.stderr, pass_fds=[lock])
    pip_was_killed = result.returncode < 0
    if not pip_was_killed:
        UNFINISHED.unlink()
    if result.returncode:
        sys.exit("Could not install the Python packages. Check the connection and try again.")
    shutil.copy(REQUIREMENTS, INSTALLED)


def _create_venv() -> None:
    has_ensurepip = find_spec("ensurepip") is not None
    if not has_ensurepip and not find_spec("pip"):
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    UNFINISHED.touch()
    venv.create(VENV, symlinks=True, with_pip=has_ensurepip)


def _pip() -> list[str]:
    """Debian leaves ensurepip out of Python, but a pip from elsewhere can fill the venv."""
    if (VENV / "bin" / "pip").exists():
        return [str(PYTHON), "-m", "pip"]
    return [sys.executable, "-m", "pip", "--python", str(PYTHON)]


if __name__ == "__main__":
    main()
