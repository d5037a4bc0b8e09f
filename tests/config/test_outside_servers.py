from collections.abc import Iterator
from pathlib import Path

import psycopg
import pytest
from django.conf import settings

from config.local.messages import Refusal
from config.local.outside import OutsidePostgres, OutsideRedis
from config.local.postgres import PrivatePostgres
from tests.config.installation import COUNT_USERS, refusal_in


@pytest.fixture
def database_url(home_with_two_users: Path) -> Iterator[str]:
    postgres = PrivatePostgres(home_with_two_users)
    with postgres.in_use():
        yield postgres.url


def test_database_url_replaces_only_the_private_postgres(fresh, database_url):
    assert fresh.run(*COUNT_USERS, DATABASE_URL=database_url).stdout == "2\n"
    assert (fresh.home / "redis").exists()
    assert not (fresh.home / "postgres").exists()


def test_with_both_servers_outside_no_program_is_downloaded(fresh, database_url, tmp_path):
    cache = tmp_path / "cache"
    outside = {"DATABASE_URL": database_url, "REDIS_URL": settings.REDIS_URL}
    assert fresh.run(*COUNT_USERS, **outside, SKILLMEMORY_CACHE=str(cache)).stdout == "2\n"
    assert not cache.exists()


@pytest.mark.parametrize(
    ("variable", "scheme"), [("DATABASE_URL", "postgres"), ("REDIS_URL", "redis")]
)
def test_an_unreachable_server_is_refused_first_and_without_its_password(
    fresh, closed_port, variable, scheme
):
    url = f"{scheme}://me:hunter2@127.0.0.1:{closed_port}/1"
    refusal = refusal_in(fresh.run("up", f"--port={fresh.port}", **{variable: url}))
    assert variable in refusal
    assert "hunter2" not in refusal
    assert not (fresh.home / "postgres").exists()


def test_a_missing_database_is_named(database_url):
    server = OutsidePostgres(f"{database_url}_typo")
    with pytest.raises(Refusal, match='"skillmemory_typo" does not exist'), server.in_use():
        pass


def test_a_postgres_without_pgvector_is_refused(database_url):
    without_extensions = "postgres?options=-c%20extension_control_path%3D/nonexistent"
    server = OutsidePostgres(database_url.removesuffix("skillmemory") + without_extensions)
    with pytest.raises(Refusal, match="lacks pgvector"), server.in_use():
        pass


def test_a_user_who_may_not_enable_pgvector_is_told_what_to_ask_for(database_url):
    with psycopg.connect(database_url) as connection:
        connection.execute("CREATE USER guest")
    url = database_url.replace("skillmemory@", "guest@").removesuffix("skillmemory") + "postgres"
    with pytest.raises(Refusal, match="CREATE EXTENSION vector"), OutsidePostgres(url).in_use():
        pass


@pytest.mark.parametrize("server", [OutsidePostgres, OutsideRedis])
@pytest.mark.parametrize("url", ["localhost", "sqlite:///data.db", "postgres://localhost:port/db"])
def test_a_malformed_address_is_refused(server, url):
    with pytest.raises(Refusal, match="must look like"):
        server(url)
