"""Walk the URL map as nobody and as an outsider, so that no new route can be missed."""

import io
import re
import zipfile

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from accounts.tokens import issue_token
from interviews.cvs.library import add_pasted_cv
from tests.conftest import client_for
from tests.exchange.furnished import MARKER, address, changed_tables, furnish, rows_of
from tests.scenes import CV_TEXT, card_for, interview_for, known, press, run_work

PUBLIC = {"", "language/", "healthz", "api/v1/", "api/v1/openapi.json", "api/v1/docs"}
TAKE_TOKENS = ("api/", "mcp")
METHODS = ("get", "post", "put", "patch", "delete")
SYSTEMS = ("mem0", "cognee", "graphiti")


def routes(patterns, prefix=""):
    for entry in patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, route)
        else:
            yield route


EVERY_ROUTE = sorted(
    {
        re.sub(r"<(\w+:)?system>", system, route)
        for route in routes(get_resolver().url_patterns)
        for system in SYSTEMS
    }
)
ADMIN = [route for route in EVERY_ROUTE if route.startswith("admin/")]
OURS = [route for route in EVERY_ROUTE if not route.startswith(("accounts/", "admin/"))]
ROUTES = [route for route in OURS if route not in PUBLIC]
WITHOUT_IDS = [route for route in OURS if "<" not in route]


@pytest.fixture
def ids(owner):
    return furnish(owner)


def client_with_token(user):
    client = client_for(user)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(user, 'walker')}"
    return client


def replies(client, route, ids):
    url = "/" + address(route, ids)
    body = {"content_type": "application/json", "data": {"stance": "yes", "text": "c", "met": True}}
    sent = (getattr(client, method)(url, **body) for method in METHODS)
    allowed = [reply for reply in sent if reply.status_code != 405]
    assert allowed, route
    return allowed


def probes(client, route, ids):
    """Plain requests, searches that would find the owner's things, and the owner's ids by name."""
    search = dict.fromkeys(("q", "query", "skill"), "SQL")
    named = ids | {name.removesuffix("_id"): pk for name, pk in ids.items()}
    named |= {"posting_ids": [ids["posting_id"]], "picked": ids["posting_id"]}
    systems = [{"system": system} for system in SYSTEMS]
    for query in ({}, search, {"q": MARKER[:4]}, named, *(systems if "export" in route else ())):
        yield client.get(f"/{route}", query, follow=True)
    yield client.post(f"/{route}", search | named, follow=True)
    for send in (client.post, client.put, client.delete):
        yield send(f"/{route}", search | named, content_type="application/json")


def holds_marker(content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return MARKER.lower().encode() in content.lower()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return any(
            holds_marker(n.encode()) or holds_marker(archive.read(n)) for n in archive.namelist()
        )


def shows_marker(reply):
    return holds_marker(reply.getvalue()) or holds_marker(reply.serialize_headers())


def test_nobody_is_asked_to_sign_in_everywhere(ids, owner):
    before, nobody = rows_of(owner), Client()
    for route in ROUTES:
        for reply in replies(nobody, route, ids):
            if route.startswith(TAKE_TOKENS):
                assert reply.status_code == 401, route
            else:
                assert reply.url.startswith("/accounts/login/"), route
    for route in PUBLIC - {"healthz"}:
        assert not shows_marker(nobody.get(f"/{route}")), route
    assert not changed_tables(before, rows_of(owner))


def test_an_outsider_finds_nothing_behind_any_id(ids, owner, outsider):
    before, client = rows_of(owner), client_with_token(outsider)
    for route in (route for route in ROUTES if "<" in route):
        assert {reply.status_code for reply in replies(client, route, ids)} == {404}, route
    assert not changed_tables(before, rows_of(owner))


def test_no_route_without_an_id_shows_or_changes_the_owners_things(ids, owner, outsider):
    add_pasted_cv(outsider, CV_TEXT)
    interview_for(outsider, "Docker", "SQL")
    known(outsider, "Python", "Wrote scripts.")
    before, client = rows_of(owner), client_with_token(outsider)

    for route in set(WITHOUT_IDS) - {"healthz"}:
        assert not any(map(shows_marker, probes(client, route, ids))), route
    run_work()

    assert not changed_tables(before, rows_of(owner))
    assert client.get("/settings/").status_code == 200, "The walk signed the outsider out."


def test_the_walk_would_see_the_marker(ids, owner):
    client = client_with_token(owner)
    for route in (
        "jobs/",
        "skills/",
        "cv/",
        "settings/",
        "api/v1/postings",
        "api/v1/export",
        "api/v1/export/cognee",
    ):
        assert shows_marker(next(probes(client, route, ids))), route


def test_the_admin_refuses_both(outsider):
    for client in (Client(), client_for(outsider)):
        for route in ADMIN:
            url = "/" + re.sub(r"\^?\(\?P<.*", "accounts/", route)
            url = re.sub(r"<[\w:]+>", str(outsider.pk), url)
            for reply in (client.get(url), client.post(url)):
                goes_to = reply.get("Location", "").partition("?")[0]
                assert reply.status_code == 403 or goes_to.endswith(("/login/", "/admin/")), route


def test_an_outsider_cannot_pass_the_owners_ids_in_a_body(ids, outsider):
    client = client_with_token(outsider)
    card = card_for(interview_for(outsider, "Docker"), "Docker")
    body = {"posting_id": ids["posting_id"], "posting_ids": [ids["posting_id"]]}

    for path in ("interviews", "tailored-cvs", "cv-bundles"):
        reply = client.post(f"/api/v1/{path}", body, content_type="application/json")
        assert reply.status_code == 404, path
    assert client.post("/interviews/", {"posting": ids["posting_id"]}).status_code == 404
    assert press(client, card, "start-from", answer=ids["answer_id"]).status_code == 404
    assert press(client, card, "same", answer=ids["answer_id"]).status_code == 404
