"""A request that meets another of the same person's ends as if one had come after the other."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.locking import lock_account
from accounts.models import User
from interviews.cvs.library import add_pasted_cv
from interviews.lifecycle import delete_posting
from interviews.tailoring.access import tailored_for
from skillmemory.answers import forget
from tests.exchange.furnished import address, furnish, undone
from tests.exchange.test_ownership import ROUTES, client_with_token
from tests.scenes import CV_TEXT, card_for, interview_for, known, press

JSON = "application/json"
LOCK = "FOR NO KEY UPDATE"


@pytest.fixture
def ana(committed_db):
    return User.objects.create_user("ana@example.com")


def overtaken(owner, request, change):
    """The reply to a request that had got as far as it could when the change was committed."""

    def send():
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        with transaction.atomic():
            lock_account(owner)
            reply = thread.submit(send)
            while not (reply.done() or is_anybody_waiting()):
                time.sleep(0.01)
            change()
        return reply.result()


def is_anybody_waiting():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


@pytest.mark.parametrize("route", ["memory", "question"])
@pytest.mark.parametrize(("meanwhile", "left"), [("forget", ""), ("edit", "Edited")])
def test_a_put_without_text_never_brings_old_words_back(ana, route, meanwhile, left):
    answer, client = known(ana, "Docker", "Old words"), client_with_token(ana)
    question = interview_for(ana, "Docker").questions.get()
    url = "memory/answers" if route == "memory" else f"questions/{question.pk}/answer"

    reply = overtaken(
        ana,
        lambda: client.put(f"/api/v1/{url}", {"skill": "Docker", "stance": "yes"}, JSON),
        lambda: forget(answer) if meanwhile == "forget" else known(ana, "Docker", "Edited"),
    )
    assert (reply.status_code, ana.answers.get().latest.text) == (200, left)


def test_a_save_that_meets_the_forgetting_of_ones_own_skill(ana):
    answer, client = known(ana, "Zorblatt weaving", "Old"), client_with_token(ana)
    body = {"skill": "Zorblatt weaving", "text": "New"}

    reply = overtaken(
        ana, lambda: client.put("/api/v1/memory/answers", body, JSON), lambda: forget(answer)
    )
    assert (reply.status_code, ana.answers.get().latest.text) == (200, "New")


@pytest.mark.parametrize("action", ["save", "draft", "put", "download", "fetch", "finish"])
def test_a_request_that_meets_the_deletion_of_its_job_finds_nothing(ana, action):
    add_pasted_cv(ana, CV_TEXT)
    interview, client = interview_for(ana, "Docker"), client_with_token(ana)
    card, posting = card_for(interview, "Docker"), interview.postings.get()
    tailored, said = tailored_for(ana, posting.pk), {"stance": "yes", "text": "Mine"}
    requests = {
        "save": lambda: press(client, card, "answer", **said),
        "draft": lambda: press(client, card, "draft", **said),
        "put": lambda: client.put(f"/api/v1/questions/{card.id}/answer", said, JSON),
        "download": lambda: client.post(f"/jobs/{posting.pk}/cv/download/", {"format": "md"}),
        "fetch": lambda: client.get(f"/api/v1/tailored-cvs/{tailored.pk}/download?format=json"),
        "finish": lambda: client.post(f"/interviews/{interview.pk}/finish/"),
    }
    assert overtaken(ana, requests[action], lambda: delete_posting(posting)).status_code == 404


def test_every_change_to_one_thing_locks_the_account_before_looking_it_up(owner):
    ids, client, changing, late = furnish(owner), client_with_token(owner), set(), set()
    for route in (route for route in ROUTES if "<" in route):
        for method in ("post", "put", "patch", "delete") if "api/" in route else ("post",):
            statements = statements_of(getattr(client, method), "/" + address(route, ids))
            if any(re.match(rf"INSERT|UPDATE|DELETE|.*{LOCK}", sql) for sql in statements):
                (changing if LOCK in statements[0] else late).add(route)
    assert len(changing) > 40
    # Uploads are worked through in steps, each of which locks and then reads its rows again.
    assert {route for route in late if not re.search("batch|upload|import", route)} == set()


def statements_of(send, url):
    """Those on the person's own data."""
    options = {"content_type": JSON} if url.startswith("/api/") else {}
    with undone(), CaptureQueriesContext(connection) as captured:
        send(url, {"stance": "yes", "text": "c", "format": "md"}, **options)
    ours = re.compile(rf'{LOCK}|(FROM|INTO|UPDATE) "(?!accounts?_|django_|cache)')
    return [query["sql"] for query in captured if ours.search(query["sql"])]
