"""Walk the URL map as nobody and as an outsider, so that no new route can be missed."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from accounts.tokens import issue_token
from interviews.cvs.library import add_pasted_cv
from interviews.tailoring.access import tailored_for
from tests.conftest import client_for
from tests.interviews.batches.uploading import UNCLEAR, file, imported
from tests.scenes import CV_TEXT, card_for, interview_for, known, press

PUBLIC = {"", "language/", "healthz", "api/v1/", "api/v1/openapi.json"}
NOT_OURS = ("accounts/", "admin/")
METHODS = ("get", "post", "put", "delete")


def routes(patterns, prefix=""):
    for entry in patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, route)
        elif not route.startswith(NOT_OURS) and route not in PUBLIC:
            yield route


ROUTES = sorted(set(routes(get_resolver().url_patterns)))


@pytest.fixture
def ids(owner):
    """One row of the owner's for each kind of id that a route takes."""
    interview = interview_for(owner, "Docker")
    posting = interview.postings.get()
    condition = posting.conditions.create(kind="years", text="Two years", minimum=2)
    issue_token(owner, "mine")
    tailored = tailored_for(owner, posting.pk)
    answer = known(owner, "SQL", "Private")
    (unclear,) = imported(owner, file("odd.csv", UNCLEAR)).unclear_files
    return {
        "batch_id": unclear.batch_id,
        "bundle_id": owner.bundles.create().pk,
        "file_id": unclear.pk,
        "answer_id": answer.pk,
        "notice_id": owner.notices.create(kind="old", revision=answer.latest).pk,
        "condition_id": condition.pk,
        "cv_id": add_pasted_cv(owner, CV_TEXT).pk,
        "interview_id": interview.pk,
        "posting_id": posting.pk,
        "question_id": interview.questions.get().pk,
        "requirement_id": posting.requirements.get().pk,
        "sent_id": tailored.sent.create(format="md", content=b"Private").pk,
        "tailored_id": tailored.pk,
        "token_id": owner.tokens.get().pk,
    }


def replies(client, route, ids):
    url = "/" + re.sub(r"<\w+:(\w+)>", lambda found: str(ids[found[1]]), route)
    body = {"content_type": "application/json", "data": {"stance": "yes", "text": "c"}}
    sent = (getattr(client, method)(url, **body) for method in METHODS)
    allowed = [reply for reply in sent if reply.status_code != 405]
    assert allowed, route
    return allowed


def test_nobody_is_asked_to_sign_in_everywhere(ids):
    for route in ROUTES:
        for reply in replies(Client(), route, ids):
            if route.startswith("api/"):
                assert reply.status_code == 401, route
            else:
                assert reply.url.startswith("/accounts/login/"), route


def test_an_outsider_finds_nothing_behind_any_id(ids, outsider):
    client = client_for(outsider)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(outsider, 'theirs')}"
    for route in (route for route in ROUTES if "<" in route):
        assert {reply.status_code for reply in replies(client, route, ids)} == {404}, route


def test_an_outsider_cannot_pass_the_owners_ids_in_a_body(ids, outsider):
    client = client_for(outsider)
    card = card_for(interview_for(outsider, "Docker"), "Docker")
    by_api = client.post(
        "/api/v1/interviews",
        {"posting_ids": [ids["posting_id"]]},
        content_type="application/json",
        headers={"Authorization": f"Bearer {issue_token(outsider, 'theirs')}"},
    )

    assert by_api.status_code == 404
    assert client.post("/interviews/", {"posting": ids["posting_id"]}).status_code == 404
    assert press(client, card, "start-from", answer=ids["answer_id"]).status_code == 404
    assert press(client, card, "same", answer=ids["answer_id"]).status_code == 404
