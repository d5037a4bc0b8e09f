import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client
from django.urls import resolve

from accounts.tokens import issue_token
from exchange.fairness import DOWNLOADS, HEAVY_TO_POST
from interviews.cvs.library import add_pasted_cv
from interviews.tailoring.bundles import BUILT_AT_ONCE, Contents, start_bundle
from skillmemory.work import chores, turns
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.exchange.test_api import Api
from tests.exchange.test_mcp import POSTING, refusal
from tests.interviews.batches.uploading import file
from tests.scenes import CV_TEXT, HTMX, card_for, interview_for, job, press, run_work

HEAVY = [("get", route) for route in DOWNLOADS] + [("post", route) for route in HEAVY_TO_POST]


@pytest.fixture
def busy(owner, monkeypatch):
    """Another connection has the owner's turn, and nobody has the patience to wait."""
    monkeypatch.setattr(turns, "PATIENCE_SECONDS", 0)
    with ThreadPoolExecutor(1) as thread:
        held = turns.turn_of(owner)
        thread.submit(held.__enter__).result()
        yield
        thread.submit(held.__exit__, None, None, None).result()
        thread.submit(lambda: connection.close()).result()


def send(person, method, route):
    client = Api(person).client if route.startswith("api/") else client_for(person)
    path = "/" + re.sub("<.*?>", "1", route)
    assert resolve(path).route == route
    return getattr(client, method)(path)


@pytest.mark.parametrize(("method", "route"), sorted(HEAVY))
def test_heavy_work_waits_only_for_its_own_account(owner, outsider, busy, method, route):
    reply = send(owner, method, route)

    assert (reply.status_code, reply["Retry-After"]) == (429, "5")
    assert b"Your other uploads or downloads are still under way" in reply.content
    assert send(outsider, method, route).status_code != 429


def test_the_reason_is_given_in_the_persons_language(owner, signed_in, busy):
    owner.language = "es"
    owner.save()

    page = signed_in.get("/settings/data/download/").text
    sentence = signed_in.post("/cv-bundles/", headers=HTMX).text
    error = Api(owner)("get", "/export", 429)

    assert error == {"code": "rate_limited", "detail": sentence}
    assert sentence.startswith("Tus otras subidas o descargas")
    assert sentence in page


def test_an_assistants_analysis_takes_its_turn(owner, busy):
    secret = issue_token(owner, "Assistant")
    assert "still under way" in refusal(secret, "analyse_posting", text=POSTING)


def test_a_large_body_takes_its_turn_at_any_address(signed_in, busy, settings):
    large = file("a.txt", b"a" * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1))
    assert signed_in.post("/jobs/new/", {"file": large}).status_code == 429


def test_answers_and_pages_take_no_turn(owner, signed_in, busy):
    card = card_for(interview_for(owner, "Docker"), "Docker")

    press(signed_in, card, "tick", stance="yes")
    Api(owner)("put", "/memory/answers", skill="SQL", text="Daily.", stance="yes")

    assert owner.answers.count() == 2
    assert [signed_in.get(path).status_code for path in ("/cv/", "/jobs/uploads/")] == [200, 200]


def test_nobody_without_a_token_learns_that_an_account_is_busy(signed_in, busy):
    assert signed_in.get("/api/v1/export").status_code == 401
    assert Client().get("/settings/data/download/").status_code == 302


def test_a_persons_bundles_share_one_place_in_the_queue(owner, monkeypatch):
    monkeypatch.setattr("interviews.tailoring.tasks.SLICE_SECONDS", 0)
    add_pasted_cv(owner, CV_TEXT)
    jobs = [job(owner, "Excel") for _ in range(BUILT_AT_ONCE + 1)]
    bundles = [start_bundle(owner, jobs) for _ in range(3)]
    queue = Work.objects.filter(chore="build_bundle")

    for work in list(queue.order_by("pk")):
        chores.perform(work.pk)
    assert [work.subject_id for work in queue] == [bundles[0].pk]

    run_work()
    assert [len(Contents(bundle).ready) for bundle in bundles] == [len(jobs)] * 3
