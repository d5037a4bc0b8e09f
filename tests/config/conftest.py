import socket
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.config.installation import Installation, finish

AWKWARD_NAME = "mis datos, año #1 100%? " + "x" * 120


@pytest.fixture
def fresh(tmp_path: Path) -> Iterator[Installation]:
    installation = Installation(tmp_path / "data")
    yield installation
    installation.stop()


@pytest.fixture(scope="session")
def first_commands(tmp_path_factory: pytest.TempPathFactory):
    """Two commands race to set up one data folder, inside a folder closed to other users."""
    parent = tmp_path_factory.mktemp("closed")
    parent.chmod(0o700)
    installation = Installation(parent / AWKWARD_NAME)
    started = [
        installation.start("create_token", f"{name}@example.com", "--create-user")
        for name in ("ana", "bo")
    ]
    return installation.home, [finish(process) for process in started]


@pytest.fixture(scope="session")
def home_with_two_users(first_commands) -> Path:
    home, results = first_commands
    assert [result.returncode for result in results] == [0, 0], results
    return home


@pytest.fixture
def established(home_with_two_users: Path) -> Iterator[Installation]:
    installation = Installation(home_with_two_users)
    yield installation
    installation.stop()


@pytest.fixture
def closed_port() -> Iterator[int]:
    """Ours for the length of the test, and refusing every connection."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]
