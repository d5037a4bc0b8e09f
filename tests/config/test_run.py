"""`./run` in a miniature checkout, where pip has nothing to fetch."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from config.local.processes import SOURCE_ROOT
from tests.config.installation import refusal_in

BESIDE_THIS_PYTHON = f"{Path(sys.executable).parent}:{os.defpath}"


@pytest.fixture
def checkout(tmp_path: Path) -> Path:
    root = tmp_path / "my checkout"
    (root / "config" / "local").mkdir(parents=True)
    for name in ("run", "config/local/bootstrap.py"):
        shutil.copy(SOURCE_ROOT / name, root / name)
    (root / "manage.py").write_text("import sys; print(*sys.argv[1:])")
    (root / "requirements.txt").write_text("pip\n")
    return root


def run(checkout: Path, *arguments: str, python: str = sys.executable, **variables: str):
    environment = os.environ | {"PYTHON": python, "PIP_NO_INDEX": "1"} | variables
    command = [checkout / "run", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def script(path: Path, commands: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{commands}\n")
    path.chmod(0o755)
    return str(path)


def python_that_claims(path: Path, claims: str) -> str:
    """This Python, saying that it is another version or on another system."""
    customised = path.with_name(f"{path.name}-site")
    customised.mkdir(parents=True)
    (customised / "sitecustomize.py").write_text(f"import platform, sys; {claims}")
    return script(path, f'PYTHONPATH="{customised}" exec "{sys.executable}" "$@"')


def test_it_installs_again_only_after_a_change_a_failure_or_an_interruption(checkout):
    first, second = run(checkout), run(checkout, "help")
    assert (first.stdout, "Installing" in first.stderr) == ("up\n", True)
    assert (second.stdout, second.stderr) == ("help\n", "")

    (checkout / "requirements.txt").write_text("./missing.whl\n")
    assert run(checkout).stderr.splitlines()[-1].startswith("Could not install")

    (checkout / "requirements.txt").write_text("pip\n")
    half_copied = checkout / ".venv" / "half-copied"
    half_copied.touch()
    (checkout / ".venv" / "unfinished").touch()
    assert run(checkout, "--port", "9000").stdout == "up --port 9000\n"
    assert not half_copied.exists()


@pytest.mark.parametrize("python", [sys.executable, ""], ids=["named", "found"])
def test_what_another_python_left_half_made_is_not_reused(checkout, python):
    for name in ("python", "pip"):
        script(checkout / ".venv" / "bin" / name, "exit 1")
    assert run(checkout, python=python, PATH=BESIDE_THIS_PYTHON).stdout == "up\n"


def test_a_venv_that_worked_outlasts_failed_updates_unless_another_python_is_named(checkout):
    old_python = Path(script(checkout / ".venv" / "bin" / "python", "exit 1"))
    script(old_python.with_name("pip"), "exit 1")
    (checkout / ".venv" / "requirements.txt").write_text("older\n")
    for _ in range(2):
        assert run(checkout, python="", PATH=BESIDE_THIS_PYTHON).returncode == 1
        assert not old_python.is_symlink()
    assert run(checkout).stdout == "up\n"


def test_the_connection_is_blamed_only_when_it_failed(checkout, closed_port):
    (checkout / "requirements.txt").write_text("absent==1.0\n")
    refusal = run(checkout).stderr.splitlines()[-1]
    assert f"absent==1.0 for Python {platform.python_version()}" in refusal
    assert "connection" not in refusal

    index = {"PIP_INDEX_URL": f"http://127.0.0.1:{closed_port}", "PIP_CONFIG_FILE": os.devnull}
    offline = run(checkout, **index, PIP_EXTRA_INDEX_URL="", PIP_NO_INDEX="0", PIP_RETRIES="1")
    assert "Check the connection" in offline.stderr.splitlines()[-1]

    (checkout / "requirements.txt").write_text("./missing-1-py3-none-any.whl\n")
    assert "No such file" in run(checkout).stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("claims", "need"),
    [
        ("sys.version_info = (3, 10, 0)", "Python 3.11 or newer, up to 3.14"),
        ("sys.version_info = (3, 15, 0)", "Python 3.11 or newer, up to 3.14"),
        ("sys.platform = 'darwin'; platform.machine = lambda: 'x86_64'", "Apple silicon"),
        ("sys.platform = 'linux'; platform.libc_ver = lambda: ('', '')", "glibc"),
        ("sys.platform = 'linux'; platform.libc_ver = lambda: ('glibc', '2.9')", "glibc 2.28"),
        ("sys.platform = 'linux'; platform.machine = lambda: 'armv7l'", "64-bit"),
    ],
    ids=["old Python", "new Python", "Intel Mac", "Alpine", "old Linux", "32 bits"],
)
def test_one_line_says_what_is_needed_before_anything_is_installed(checkout, claims, need):
    result = run(checkout, python=python_that_claims(checkout / "python", claims))
    assert need in refusal_in(result)
    assert not (checkout / ".venv").exists()


def test_a_python_that_is_too_new_is_passed_over_for_one_that_will_do(checkout):
    python_that_claims(checkout / "bin" / "python3", "sys.version_info = (3, 15, 0)")
    script(checkout / "bin" / "python3.14", "echo chosen")
    path = f"{checkout / 'bin'}:{os.defpath}"
    assert run(checkout, python="", PATH=path).stdout.startswith("chosen")


def test_on_windows_it_names_wsl(checkout):
    script(checkout / "bin" / "uname", "echo MINGW64_NT-10.0-26100")
    assert "WSL" in refusal_in(run(checkout, PATH=f"{checkout / 'bin'}:{os.defpath}"))

    installed = "import sys; sys.platform = 'win32'; import config.cli"
    result = subprocess.run([sys.executable, "-c", installed], capture_output=True, text=True)
    assert "WSL" in refusal_in(result)


def test_requirements_txt_pins_what_pyproject_toml_does():
    project = tomllib.loads((SOURCE_ROOT / "pyproject.toml").read_text())
    declared = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    lines = (SOURCE_ROOT / "requirements.txt").read_text().splitlines()
    assert _pins(declared) <= _pins(lines)


def _pins(lines: list[str]) -> set[str]:
    return {f"{canonicalize_name(pin.name)}{pin.specifier}" for pin in map(Requirement, lines)}
