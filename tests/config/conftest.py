import socket
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.config.installation import Installation, finish
from tests.prepared import AWKWARD_NAME


@pytest.fixture
def fresh(tmp_path: Path) -> Iterator[Installation]:
    installation = Installation(tmp_path / "data")
    yield installation
    installation.stop()


@pytest.fixture(scope="session")
def home_with_two_users(prepared, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Awkwardly named, and inside a folder closed to other users."""
    parent = tmp_path_factory.mktemp("closed")
    parent.chmod(0o700)
    installation = Installation(prepared.copy_to(parent / AWKWARD_NAME))
    started = [
        installation.start("create_token", f"{name}@example.com", "--create-user")
        for name in ("ana", "bo")
    ]
    results = [finish(process) for process in started]
    assert [(r.returncode, len(r.stdout.split())) for r in results] == [(0, 1)] * 2, results
    return installation.home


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
