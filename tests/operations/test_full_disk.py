"""No disk is filled: Postgres is made to give the error that it gives when one is."""

import errno
import sys
import tempfile
from contextlib import contextmanager
from unittest.mock import Mock

import pytest
from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.tokens import issue_token
from config.local.messages import say
from interviews.batches.uploads import start_batch
from interviews.cvs.library import add_pasted_cv
from interviews.tailoring import bundles
from interviews.tailoring.rendering import Format
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.interviews.batches.uploading import numbered, statuses
from tests.scenes import CV_TEXT, job, run_work

ANSWER = {"skill": "Excel", "text": "I built the monthly reports.", "stance": "yes"}


@pytest.fixture
def owner(committed_db):
    return User.objects.create_user("ana@example.com")


@pytest.fixture
def browser(owner):
    client = client_for(owner)
    client.raise_request_exception = False
    return client


@pytest.fixture
def program(owner):
    headers = {"Authorization": f"Bearer {issue_token(owner, 'script')}"}
    return Client(headers=headers, raise_request_exception=False)


def refusing(*beginnings, code="disk_full"):
    def refuse(execute, statement, values, many, context):
        if statement.startswith(beginnings):
            return execute(f"DO $$ BEGIN RAISE {code}; END $$", None, False, context)
        return execute(statement, values, many, context)

    return connection.execute_wrapper(refuse)


@contextmanager
def no_room_for_new_files():
    with connection.cursor() as cursor:
        cursor.execute("SET temp_file_limit = 0")
        yield
        cursor.execute("RESET temp_file_limit")


def no_space(*arguments, **options):
    raise OSError(errno.ENOSPC, "No space left on device")


def keep_trying():
    for _ in range(3 * chores.MAX_ATTEMPTS):
        for work in Work.objects.filter(failed_at=None).order_by("pk"):
            chores.perform(work.pk)


def test_health_says_when_the_database_has_no_room(browser):
    with no_room_for_new_files():
        parts = browser.get("/healthz").json()
    assert (parts["database"], parts.get("disk")) == (True, False)
    assert browser.get("/healthz").json()["disk"]


def test_health_says_when_uploads_have_no_room(browser, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", no_space)
    assert browser.get("/healthz").json().get("disk") is False


@pytest.mark.parametrize("code", ["disk_full", "read_only_sql_transaction"])
def test_a_save_is_told_to_come_back_and_then_works(owner, program, code):
    def save():
        return program.put("/api/v1/memory/answers", ANSWER, content_type="application/json")

    with refusing('INSERT INTO "skillmemory_', code=code):
        refused = save()
    assert (refused.status_code, refused.get("Retry-After")) == (503, "5")
    assert "no room" in refused.json()["detail"]
    assert not owner.answers.exists()
    assert save().status_code == 200


@pytest.mark.parametrize(
    ("path", "statement"),
    [("/samples/", 'INSERT INTO "cvs_'), ("/samples/remove/", 'UPDATE "django_session"')],
)
def test_a_page_names_the_cause(browser, path, statement):
    with refusing(statement):
        page = browser.post(path)
    assert (page.status_code, "no room" in page.text) == (503, True)


def test_an_export_with_nowhere_to_be_written_is_told_to_come_back(program, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", no_space)
    assert program.get("/api/v1/export").status_code == 503


def test_a_batch_waits_and_loses_no_row(owner):
    batch = start_batch(owner, [numbered(3)])
    with refusing('INSERT INTO "postings_'):
        keep_trying()
    assert statuses(batch) == ["waiting"] * 3
    run_work()
    assert statuses(batch) == ["analysed"] * 3
    assert not Work.objects.exists()


def test_a_bundle_waits_and_loses_no_cv(owner, monkeypatch):
    monkeypatch.setattr(bundles, "BUILT_AT_ONCE", 0)
    add_pasted_cv(owner, CV_TEXT)
    bundle = bundles.start_bundle(owner, [job(owner, "SQL")], Format.markdown)
    with refusing('INSERT INTO "tailoring_sent'):
        keep_trying()
    assert bundle.entries.get().state == "waiting"
    run_work()
    assert bundle.entries.get().state == "ready"


def test_no_work_starts_until_there_is_room(owner):
    batch = start_batch(owner, [numbered(3)])
    with no_room_for_new_files():
        keep_trying()
    assert (statuses(batch), Work.objects.get().attempts) == ([], 0)
    run_work()
    assert statuses(batch) == ["analysed"] * 3


def test_the_launcher_outlives_a_log_that_has_no_room(monkeypatch):
    monkeypatch.setattr(sys, "stderr", log := Mock(write=Mock(side_effect=no_space)))
    say("Postgres was restarted.")
    log.write.assert_called_once_with("Postgres was restarted.")
