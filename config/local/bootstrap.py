"""Make `.venv` match `requirements.txt`, then run `manage.py` in it.

`./run` calls this with nothing but Python at hand, so it imports only the standard library.
"""

import fcntl
import os
import platform
import re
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

OLDEST_GLIBC = (2, 28)

# A retry that went on to succeed is not the cause, so only the last one counts.
_NO_CONNECTION = re.compile(r"Retry\(total=0|Could not fetch URL|Max retries|ReadTimeoutError:")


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


def _is_worth_keeping() -> bool:
    """Another Python's is kept only if it once worked, and nobody has asked for this one."""
    is_ours = PYTHON.resolve() == Path(sys.executable).resolve()
    return _is_usable() and (is_ours or (INSTALLED.exists() and not os.environ.get("PYTHON")))


def _unmet_need() -> str | None:
    """The pinned packages and the servers are built for these systems only."""
    machine = platform.machine()
    if sys.platform == "darwin":
        return None if machine == "arm64" else "Apple silicon on a Mac, and a Python built for it"
    if sys.platform != "linux" or machine not in ("x86_64", "aarch64"):
        return "64-bit Linux on x86 or ARM, a Mac with Apple silicon, or WSL on Windows"
    library, version = platform.libc_ver()
    if library != "glibc" or tuple(map(int, re.findall(r"\d+", version))) < OLDEST_GLIBC:
        return "a Linux with glibc 2.28 or newer, such as Debian or Ubuntu. Alpine has none"
    return None


def _install(lock: int) -> None:
    is_kept = _is_worth_keeping()
    if not is_kept and (need := _unmet_need()):
        sys.exit(f"Skill Memory needs {need}.")
    print("Installing the Python packages into .venv; this takes a minute…", file=sys.stderr)
    if not is_kept:
        _create_venv()
    elif INSTALLED.exists():
        INSTALLED.write_text("# An update has begun.\n")
    UNFINISHED.touch()
    options = ["--quiet", "--disable-pip-version-check", "--requirement", str(REQUIREMENTS)]
    # pip inherits the lock, so that the next try waits for it should this process be killed.
    result = subprocess.run(
        [*_pip(), "install", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        pass_fds=[lock],
    )
    sys.stderr.write(result.stdout)
    pip_was_killed = result.returncode < 0
    if not pip_was_killed:
        UNFINISHED.unlink()
    if result.returncode:
        cause = "pip was killed, perhaps for lack of memory" if pip_was_killed else None
        sys.exit(f"Could not install the Python packages: {cause or _cause(result.stdout)}.")
    shutil.copy(REQUIREMENTS, INSTALLED)


def _cause(output: str) -> str:
    """When pip cannot connect it also says that it found no package, so the order matters."""
    if "No space left on device" in output:
        return "the disk is full"
    if _NO_CONNECTION.search(output):
        return "pip could not reach its index. Check the connection and try again"
    if missing := re.search(r"No matching distribution found for (\S+)", output):
        version = subprocess.check_output([PYTHON, "--version"], text=True).strip()
        return (
            f"pip's index has no {missing[1]} for {version} on this system. "
            "Name another Python in PYTHON, or another index in PIP_INDEX_URL"
        )
    errors = re.findall(r"^(?:ERROR|error): (.+)", output, re.MULTILINE)
    return str(errors[-1]).rstrip(".") if errors else "pip failed, for the reason above"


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
