"""The product behind a real PgBouncer."""

import os
import shutil
from contextlib import contextmanager, suppress

import psycopg
import pytest

from skillmemory.work.pooling import shares_sessions
from tests.config.installation import Installation, eventually, free_port
from tests.faults.stack import HOST, Part

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

pytestmark = pytest.mark.skipif(
    not PGBOUNCER and not os.environ.get("CI"), reason="PgBouncer is not installed"
)


@contextmanager
def pooler(stack, folder, mode, *, round_robin=False):
    stack.start_servers()
    port, behind = free_port(), psycopg.conninfo.conninfo_to_dict(stack.database_url)
    (configuration := folder / "pgbouncer.ini").write_text(
        f"""
        [databases]
        skillmemory = host={HOST} port={behind["port"]} user=skillmemory
        [pgbouncer]
        listen_addr = {HOST}
        listen_port = {port}
        unix_socket_dir =
        auth_type = any
        pool_mode = {mode}
        server_round_robin = {int(round_robin)}
        """
    )
    user = ["--user=nobody"] if os.geteuid() == 0 else []
    part = Part("pgbouncer", [PGBOUNCER, *user, str(configuration)], folder)
    url = f"postgres://skillmemory@{HOST}:{port}/skillmemory"
    part.start()
    try:
        assert eventually(lambda: not part.is_running or opens_two_sessions(url))
        assert part.is_running, part.log.read_text()
        yield url
    finally:
        part.stop()


def opens_two_sessions(url):
    with suppress(psycopg.OperationalError), psycopg.connect(url) as a, psycopg.connect(url) as b:
        return a.execute("SELECT 1") and b.execute("SELECT 1")


@pytest.mark.parametrize("command", ["prepare", "doctor"])
def test_start_up_and_the_doctor_name_transaction_pooling(stack, tmp_path, command):
    with pooler(stack, tmp_path, "transaction") as url:
        result = Installation(tmp_path / "data").run(
            command, DATABASE_URL=url, REDIS_URL=stack.redis_url
        )
    said = result.stdout if command == "doctor" else result.stderr
    assert "PgBouncer in transaction mode" in said
    assert "pool_mode = session" in said
    assert result.returncode == (command == "doctor")


@pytest.mark.parametrize("round_robin", [False, True])
@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_only_a_pool_that_shares_sessions_is_reported(stack, tmp_path, mode, round_robin):
    with pooler(stack, tmp_path, mode, round_robin=round_robin) as url:
        assert shares_sessions({"conninfo": url}) == (mode == "transaction")
    assert not shares_sessions({"conninfo": stack.database_url})
