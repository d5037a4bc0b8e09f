import psycopg
import pytest

from config.local import unprivileged
from config.local.postgres import PrivatePostgres
from tests.config.installation import COUNT_USERS, refusal_in


def test_two_first_commands_at_once_each_print_only_their_result(prepared):
    results = prepared.first_commands
    assert [(result.returncode, result.stdout) for result in results] == [(0, "0\n")] * 2, results


def test_the_data_stays_in_its_folder_and_the_servers_stop_with_the_command(established):
    assert established.run(*COUNT_USERS).stdout == "2\n"
    assert (established.home / "postgres" / "PG_VERSION").exists()
    assert not (established.home / "postgres" / "postmaster.pid").exists()


def test_the_database_needs_no_locale_of_the_systems_and_still_knows_accents(fresh):
    """macOS 14 has no C.UTF-8, and there Postgres will not start without LC_ALL."""
    fresh.home.mkdir()
    postgres = PrivatePostgres(fresh.home, durable=False)
    with postgres.in_use(), psycopg.connect(postgres.url) as database:
        used = "SELECT datcollate, datctype, current_setting('lc_messages') FROM pg_database"
        assert set(database.execute(used)) == {("C", "C", "C")}
        assert database.execute("SELECT upper('ñá'), 'É' ~* '^é\\M'").fetchone() == ("ÑÁ", True)
    assert unprivileged.as_owner_of(postgres.folder)["env"]["LC_ALL"] == "C"


def test_a_process_id_left_by_a_crash_does_not_block_postgres(established):
    (established.home / "postgres" / "postmaster.pid").write_text("half a line")
    assert established.run(*COUNT_USERS).stdout == "2\n"


@pytest.mark.parametrize("arguments", [["help"], ["check"], ["create_token", "--help"]])
def test_a_command_that_needs_no_database_starts_no_server(fresh, arguments):
    assert fresh.run(*arguments).returncode == 0
    assert [path.name for path in fresh.home.iterdir()] == ["secret_key"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["create_tokn"], "Did you mean create_token?"),
        (["create_token"], "required: email"),
        (["up", "--port=70000"], "from 1 to 65535"),
    ],
)
def test_a_mistake_is_refused_in_one_line_before_any_server_starts(fresh, arguments, reason):
    assert reason in refusal_in(fresh.run(*arguments))
    assert not (fresh.home / "postgres").exists()


def test_a_data_folder_that_is_a_file_is_refused(fresh):
    fresh.home.touch()
    assert str(fresh.home) in refusal_in(fresh.run("up"))
