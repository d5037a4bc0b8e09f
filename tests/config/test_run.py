"""`./run` in a miniature checkout, where pip has nothing to fetch."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from config.local.processes import SOURCE_ROOT


@pytest.fixture
def checkout(tmp_path: Path) -> Path:
    root = tmp_path / "my checkout"
    (root / "config" / "local").mkdir(parents=True)
    for name in ("run", "config/local/bootstrap.py"):
        shutil.copy(SOURCE_ROOT / name, root / name)
    (root / "manage.py").write_text("import sys; print(*sys.argv[1:])")
    (root / "requirements.txt").write_text("pip\n")
    return root


def run(checkout: Path, *arguments: str, python: str = sys.executable):
    environment = os.environ | {"PYTHON": python, "PIP_NO_INDEX": "1"}
    command = [checkout / "run", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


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


def test_it_says_which_python_it_needs(checkout):
    result = run(checkout, python="false")
    assert (result.returncode, "Python 3.11 or newer" in result.stderr) == (1, True)


def test_requirements_txt_pins_what_pyproject_toml_does():
    project = tomllib.loads((SOURCE_ROOT / "pyproject.toml").read_text())
    declared = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    lines = (SOURCE_ROOT / "requirements.txt").read_text().splitlines()
    assert _pins(declared) <= _pins(lines)


def _pins(lines: list[str]) -> set[str]:
    return {f"{canonicalize_name(pin.name)}{pin.specifier}" for pin in map(Requirement, lines)}
