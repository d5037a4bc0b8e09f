import os
import signal
import socket
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pytest

from config.local import downloads
from config.local.messages import Refusal
from config.local.programs import VALKEY
from tests.config.installation import PATIENCE, descendants, finish, is_alive, refusal_in


class Forbidding(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_error(403)

    def do_HEAD(self) -> None:
        self.send_error(403)


@pytest.fixture
def broken_mirror() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), Forbidding) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def empty_cache(monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        monkeypatch.setenv("SKILLMEMORY_CACHE", folder)
        yield Path(folder)


def test_a_failed_download_of_a_program_gets_one_message(fresh, empty_cache, broken_mirror):
    result = fresh.run("migrate", SKILLMEMORY_CONDA_CHANNEL=f"{broken_mirror}/channel")
    assert refusal_in(result).startswith("Could not download Postgres")


def test_a_failed_download_of_the_model_gets_one_message(established, broken_mirror, tmp_path):
    result = established.run("prepare", HF_ENDPOINT=broken_mirror, SKILLMEMORY_MODELS=str(tmp_path))
    assert refusal_in(result).startswith("Could not download the embedding model")


def test_an_interrupted_download_says_so_and_the_next_try_starts_it_again(
    fresh, empty_cache, broken_mirror
):
    up = ("up", f"--port={fresh.port}")
    with socket.create_server(("127.0.0.1", 0)) as silent_mirror:
        silent_mirror.settimeout(PATIENCE)
        channel = f"http://127.0.0.1:{silent_mirror.getsockname()[1]}/channel"
        launcher = fresh.start(*up, SKILLMEMORY_CONDA_CHANNEL=channel)
        with silent_mirror.accept()[0]:
            family = descendants(launcher)
            launcher.send_signal(signal.SIGINT)
            assert "was interrupted" in refusal_in(finish(launcher))
    assert not any(map(is_alive, family))
    next_try = fresh.run(*up, SKILLMEMORY_CONDA_CHANNEL=f"{broken_mirror}/channel")
    assert "Downloading Postgres" in next_try.stderr


def test_a_half_installed_program_is_not_taken_for_a_whole_one(empty_cache):
    executable = Path(VALKEY.executable("valkey-server"))
    executable.parent.mkdir(parents=True)
    executable.touch()
    assert not VALKEY.is_installed()


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root runs the servers as another user.")
def test_root_is_told_when_the_servers_could_not_reach_the_cache(empty_cache, monkeypatch):
    VALKEY.prefix.mkdir(parents=True)
    monkeypatch.setattr(type(VALKEY), "is_installed", lambda program: True)
    empty_cache.chmod(0o700)
    with pytest.raises(Refusal, match="SKILLMEMORY_CACHE"):
        downloads.ensure_program(VALKEY)
