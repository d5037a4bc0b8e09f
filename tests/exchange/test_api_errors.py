import pytest
from django.test import Client

from tests.exchange.test_api import Api

HUGE = 10**30
JSON = "application/json"


@pytest.fixture
def api(owner):
    return Api(owner)


@pytest.mark.parametrize(
    ("method", "path", "body", "kind", "status", "code"),
    [
        ("GET", "/", "", JSON, 404, "not_found"),
        ("POST", "/nothing/here", "", JSON, 404, "not_found"),
        ("GET", "/postings/first", "", JSON, 404, "not_found"),
        ("GET", f"/postings/{HUGE}", "", JSON, 404, "not_found"),
        ("POST", "/interviews", f'{{"posting_ids": [{HUGE}]}}', JSON, 404, "not_found"),
        ("PATCH", "/postings", "", JSON, 405, "method_not_allowed"),
        ("POST", "/postings", "{", JSON, 400, "malformed"),
        ("POST", "/postings", b"\xff\xfe\xfd", JSON, 400, "malformed"),
        pytest.param("POST", "/postings", "[" * 100_000, JSON, 400, "malformed", id="deep"),
        pytest.param("POST", "/postings", " " * 3_000_000, JSON, 400, "too_large", id="large"),
        ("POST", "/cvs", "x", "multipart/form-data", 400, "malformed"),
        ("POST", "/cvs", "{}", JSON, 422, "invalid"),
        ("PUT", "/questions/1/answer", "[]", JSON, 422, "invalid"),
        ("POST", "/interviews", '{"posting_ids": [true]}', JSON, 422, "invalid"),
        ("PUT", "/applications/1", '{"next_step_on": 0}', JSON, 422, "invalid"),
        ("GET", "/postings?limit=0", "", JSON, 422, "invalid"),
        ("POST", "/postings", '{"text": " "}', JSON, 422, "refused"),
        (
            "PUT",
            "/memory/answers",
            '{"skill": "SQL", "base_revision": 1}',
            JSON,
            409,
            "stale_revision",
        ),
    ],
)
def test_every_error_is_json_with_a_detail_and_a_code(api, method, path, body, kind, status, code):
    reply = api.client.generic(method, f"/api/v1{path}", body, kind)
    assert (reply.status_code, reply.json()["code"]) == (status, code)
    assert reply.json()["detail"]


def test_a_bad_field_is_named(api):
    (problem,) = api("put", "/memory/answers", 422, skill="SQL", stance="maybe")["detail"]
    assert problem["loc"][-1] == "stance"


def test_headers_say_what_would_work(db):
    client = Client(enforce_csrf_checks=True)
    assert client.get("/api/v1/postings")["WWW-Authenticate"] == "Bearer"
    assert client.put("/api/v1/postings")["Allow"] == "GET, POST"
    assert client.post("/api/v1/nothing").json()["code"] == "not_found"


def test_a_crash_is_json_too_and_tells_only_the_log(api, monkeypatch, caplog):
    monkeypatch.setattr("skillmemory.api.current_answers", lambda owner: 1 / 0)
    api.client.raise_request_exception = False

    reply = api("get", "/memory/answers", 500)
    assert reply["code"] == "server_error"
    assert "division" in caplog.text
    assert "division" not in reply["detail"]


def test_characters_that_cannot_be_stored_are_dropped(api):
    stored = api("put", "/memory/answers", skill="S\x00QL", text="Dai\x00ly\ud800.")
    assert (stored["wording"], stored["text"]) == ("SQL", "Daily.")
    assert api("get", "/memory/answers", skill="SQL\x00")["items"] == [stored]
    assert api("get", "/postings", q="\x00(")["items"] == []


def test_the_document_declares_each_routes_scope_and_errors(client, db):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    put, get = paths["/api/v1/memory/answers"]["put"], paths["/api/v1/cvs/{cv_id}"]["get"]

    assert put["security"] == [{"TokenAuth": ["propose"]}]
    assert " ".join(put["responses"]) == "200 202 400 401 403 409 422 429"
    assert " ".join(get["responses"]) == "200 400 401 404 422 429"


def test_the_reference_shows_every_route_and_its_links_lead_somewhere(client, db):
    page = client.get("/api/v1/docs").text
    for path, operations in client.get("/api/v1/openapi.json").json()["paths"].items():
        for method in operations:
            assert f"{method.upper()}</strong> {path.removeprefix('/api/v1')}<" in page
    for link in page.split('href="#')[1:]:
        assert f'id="{link.partition(chr(34))[0]}"' in page


def test_each_kind_of_thing_has_its_own_statuses_in_the_document(client, db):
    shapes = client.get("/api/v1/openapi.json").json()["components"]["schemas"]
    for shape, status in (
        ("BatchOut", "done"),
        ("PostingOut", "analysed"),
        ("InterviewOut", "ready"),
    ):
        assert status in shapes[shape]["properties"]["status"]["enum"]
