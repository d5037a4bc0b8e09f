import json
import stat

import psycopg
import pytest
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from config import schema
from config.backups import restoring
from config.local import instance
from tests.config.installation import refusal_in
from tests.conftest import PASSWORD
from tests.operations.databases import contents_of, in_database, query
from tests.operations.tampering import VERSION_1, altered

CARRY_ON = """
import json
from django.conf import settings
from django.test import Client
from skillmemory.work import chores, models

def client(**options):
    return Client(SERVER_NAME="localhost", **options)

returning = client()
returning.cookies[settings.SESSION_COOKIE_NAME] = {session!r}
answers = client(headers={{"Authorization": "Bearer {token}"}}).get("/api/v1/memory/answers")
print(json.dumps({{
    "session": returning.get("/settings/data/").status_code,
    # Afterwards, because signing in strengthens the test's weak hash, which ends the session.
    "password": client().login(email="ana@example.com", password={password!r}),
    "skills": [answer["skill"] for answer in answers.json()["items"]],
    "pending": models.Work.objects.filter(failed_at=None).count(),
    "new_id": User.objects.create_user("new@example.com").pk,
}}))
"""


@pytest.fixture
def outside_url(restored_url):
    """An empty database whose owner is no superuser."""
    query(restored_url, "CREATE USER centre")
    query(restored_url, "CREATE DATABASE centre OWNER centre")
    query(in_database(restored_url, "centre"), "CREATE EXTENSION vector")
    yield in_database(restored_url, "centre").replace("skillmemory@", "centre@")
    query(restored_url, "DROP DATABASE centre (FORCE)")
    query(restored_url, "DROP USER centre")


def test_an_empty_data_folder_gets_every_row_sequence_and_index(original, restored, restored_url):
    assert contents_of(restored_url) == original.contents
    assert all(original.contents[name] for name in ("cvs_upload", "tailoring_sentcv", "work_work"))
    key = restored.home / "secret_key"
    assert (key.read_text(), stat.S_IMODE(key.stat().st_mode)) == (settings.SECRET_KEY, 0o600)


def test_people_carry_on_until_the_flag_puts_the_backup_back(
    original, restored, restored_url, closed_port
):
    script = CARRY_ON.format(session=original.session, token=original.token, password=PASSWORD)
    without_redis = {"REDIS_URL": f"redis://127.0.0.1:{closed_port}"}
    result = restored.run("shell", "--verbosity=0", f"--command={script}", **without_redis)
    assert "Going on without it" in result.stderr
    found = json.loads(result.stdout)
    assert (found["password"], found["session"]) == (True, 200)
    assert "SQL" in found["skills"]
    assert found["pending"] > 0
    assert found["new_id"] == original.deleted_user_id + 1

    assert "--replace" in refusal_in(restored.run("restore", str(original.file)))
    assert query(restored_url, "SELECT count(*) FROM accounts_user") == [(2,)]

    assert restored.run("restore", str(original.file), "--replace").returncode == 0
    assert contents_of(restored_url) == original.contents


def test_a_restore_that_fails_halfway_changes_nothing(original, restored, restored_url, tmp_path):
    members = {"tables/auth_group.tsv": b"not\ta\trow\n", "secret_key": b"another"}
    (file := tmp_path / "bad.zip").write_bytes(altered(original.file, members, with_checksums=True))
    [(last_id,)] = query(restored_url, "SELECT nextval('accounts_user_id_seq')")
    before = contents_of(restored_url)

    result = restored.run("restore", str(file), "--replace")

    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("Nothing was restored. Postgres said:")
    assert contents_of(restored_url) == before
    assert (restored.home / "secret_key").read_text() == settings.SECRET_KEY
    assert not list(restored.home.glob("*.partial"))
    query(restored_url, f"SELECT setval('accounts_user_id_seq', {last_id - 1})")


def test_the_first_format_opens_in_an_outside_database_and_is_migrated(empty, outside_url, db):
    query(outside_url, "CREATE TABLE visitors AS SELECT 7 AS count")

    result = empty.run("restore", str(VERSION_1), DATABASE_URL=outside_url)

    assert result.returncode == 0, result.stderr
    applied = query(outside_url, "SELECT app, name FROM django_migrations")
    assert sorted(applied) == schema.applied()
    stories = query(outside_url, "SELECT text FROM skillmemory_revision")
    assert ("Wrote 40 reports in SQL and Python for Zorblatt.",) in stories
    assert query(outside_url, "SELECT 1 FROM auth_permission WHERE codename = 'add_invitation'")
    assert query(outside_url, "TABLE visitors") == [(7,)]


def test_a_hosts_tables_are_not_taken_for_ours_but_a_newer_versions_are(db):
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE work_placements (); CREATE TABLE accounts_passkey ()")
    MigrationRecorder(connection).record_applied("accounts", "9999_future")

    replaced = set(restoring._lock_our_tables())
    assert set(connection.introspection.table_names()) - replaced == {"work_placements"}


def test_another_programs_database_is_left_alone(empty, outside_url):
    query(
        outside_url,
        "CREATE TABLE django_migrations AS"
        " SELECT 1 AS id, 'shop' AS app, '0001_initial' AS name, now() AS applied",
    )
    result = empty.run("restore", str(VERSION_1), "--replace", DATABASE_URL=outside_url)
    assert "another program" in refusal_in(result)


def test_a_backup_of_a_newer_version_is_refused_before_any_server_starts(empty, tmp_path):
    file = tmp_path / "newer.zip"
    file.write_bytes(altered(VERSION_1, migrations=[["accounts", "9999_future"]]))
    assert "A newer Skill Memory" in refusal_in(empty.run("restore", str(file)))
    assert not (empty.home / "postgres").exists()


def test_it_is_refused_while_up_runs(empty, monkeypatch):
    monkeypatch.setenv("SITE_URL", empty.address)
    with instance.claim(empty.home):
        assert f"running at {empty.address}" in refusal_in(empty.run("restore", str(VERSION_1)))


def test_it_is_refused_while_other_processes_use_the_database(restored, restored_url):
    with psycopg.connect(restored_url):
        assert "in use" in refusal_in(restored.run("restore", str(VERSION_1), "--replace"))
