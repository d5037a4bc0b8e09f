"""Marked text goes through real failures. The log must say what failed, and never hold the mark."""

import io
import logging
import os
import subprocess
import sys
from uuid import uuid4

import psycopg
import pytest
from django.db import IntegrityError, connection, transaction
from django.test import Client

from accounts.models import User
from accounts.tokens import issue_token
from tests.exchange.test_mcp import post

MARK = f"mark{uuid4().hex}"

library = logging.getLogger("some.library")


@pytest.fixture
def log(monkeypatch):
    """What the site's own handler writes."""
    written = io.StringIO()
    (handler,) = (each for each in logging.root.handlers if each.name == "stderr")
    monkeypatch.setattr(handler, "stream", written)
    yield written.getvalue
    assert MARK not in written.getvalue()


def fail(*arguments, **options):
    try:
        int(MARK)
    except ValueError as error:
        error.add_note(MARK)
        raise ExceptionGroup(MARK, [KeyError(MARK)]) from error


def test_a_failing_page_is_logged_by_its_route_and_stack(log, db, monkeypatch):
    monkeypatch.setattr("allauth.account.views.PasswordResetFromKeyView.dispatch", fail)
    client = Client(raise_request_exception=False)
    assert client.get(f"/accounts/password/reset/key/1-{MARK}/?q={MARK}").status_code == 500
    assert "GET /accounts/password/reset/key/(?P<uidb36>" in log()
    for told in ("answered 500", "in fail\n", "ValueError\n", "KeyError\n", "ExceptionGroup\n"):
        assert told in log()


def test_refused_requests_are_explained_without_their_address(log, db):
    client = Client(enforce_csrf_checks=True)
    client.post(f"/accounts/confirm-email/{MARK}/", headers={"Origin": f"https://{MARK}.test"})
    client.get(f"/{MARK}/", headers={"Host": f"{MARK}.test"})
    assert "answered 403: Origin checking failed" in log()
    assert "answered 400: The request's host is not the one in SITE_URL" in log()


def test_a_failure_in_the_api_or_in_a_tool_quotes_neither_text_nor_token(log, owner, monkeypatch):
    monkeypatch.setattr("skillmemory.retrieval.recalling.look_for", fail)
    secret = issue_token(owner, "test")
    headers = {"Authorization": f"Bearer {secret}"}
    client = Client(raise_request_exception=False)
    client.post("/api/v1/memory/recall", {"query": MARK}, "application/json", headers=headers)
    post(secret, "tools/call", {"name": "recall", "arguments": {"query": MARK}})
    post(secret, "tools/call", {"name": MARK, "arguments": {MARK: MARK}})
    post(secret, MARK, {MARK: MARK})
    assert log().count("ExceptionGroup\n") == 2
    assert secret not in log()


def test_a_database_error_names_the_constraint_and_not_the_row(log, db):
    User.objects.create_user(f"{MARK}@example.com")
    with pytest.raises(IntegrityError, match=MARK) as clash, transaction.atomic():
        User.objects.create_user(f"{MARK}@example.com")
    with pytest.raises(Exception, match=MARK) as misfit, transaction.atomic():
        connection.cursor().execute("SELECT %s::integer", [MARK])
    for caught in (clash, misfit):
        logging.getLogger("skillmemory").error(
            "Saving raised %s", caught.value, exc_info=caught.value
        )
    assert "Saving raised django.db.utils.IntegrityError: SQLSTATE 23505, accounts_user" in log()
    assert "SQLSTATE 22P02" in log()


def test_a_host_still_learns_what_is_wrong_with_the_machine(log, tmp_path):
    with pytest.raises(psycopg.OperationalError) as unreachable:
        psycopg.connect(host=str(tmp_path))
    for error in (unreachable.value, OSError(28, MARK, MARK)):
        library.error("Could not carry on: %s", error)
    assert f'connection to server on socket "{tmp_path}' in log()
    assert "OSError: No space left on device" in log()


def test_a_library_keeps_its_own_wording_and_numbers_only(log):
    library.warning("Line %d is odd: %r", 7, MARK)
    library.warning("Could not parse %(text)s", {"text": [MARK]})
    library.warning(f"Unknown glyph in {MARK}")
    library.warning(MARK)
    library.warning(ValueError(MARK))
    for told in ("Line 7 is odd: …", "Could not parse …", f"Unknown glyph in … ({__file__}:"):
        assert told in log()


WORKER = """
import sys, threading, warnings, django
from config import celery_app
django.setup()
celery_app.log.setup(redirect_stdouts=True)
mark = sys.argv[1]
warnings.warn(mark)
thread = threading.Thread(target=int, args=[mark])
thread.start(), thread.join()
@celery_app.task
def failing():
    int(mark)
failing.apply()
"""


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_workers_tasks_warnings_and_threads_are_quoted_only_when_debugging(debug):
    environment = os.environ | {"SKILLMEMORY_DEBUG": debug}
    command = [sys.executable, "-c", WORKER, MARK]
    log = subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stderr
    assert "UserWarning" in log
    assert ".failing" in log
    assert log.count("\nValueError") == 2
    assert (MARK in log) == bool(debug)
