import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.tokens import issue_token
from tests.scenes import CV_TEXT, known, run_work

ANSWER_FIELDS = {"id", "skill", "text", "stance", "created_at", "updated_at", "usage_count"}


class Api:
    def __init__(self, owner, **options):
        token = issue_token(owner, "test", **options)
        self.client = Client(headers={"Authorization": f"Bearer {token}"})

    def __call__(self, method, path, expect=200, **body):
        send = getattr(self.client, method)
        response = send(f"/api/v1{path}", body, content_type="application/json")
        assert response.status_code == expect, response.content
        return response.json() if response.content else None

    def questions(self, text):
        posting = self("post", "/postings", text=text)
        interview = self("post", "/interviews", posting_ids=[posting["id"]])
        run_work()
        return self("get", f"/interviews/{interview['id']}")["questions"]


@pytest.fixture
def api(owner):
    return Api(owner)


def test_a_cv_comes_back_as_json_resume(api):
    file = SimpleUploadedFile("cv.txt", CV_TEXT.encode())
    resume = api.client.post("/api/v1/cvs", {"file": file}).json()["resume"]
    assert (resume["basics"]["name"], resume["work"][0]["name"]) == ("Ana Ruiz", "Orbe")


def test_an_interview_is_pending_then_ready_then_finished(api):
    posting = api("post", "/postings", text="Requirements: Docker.", title="Engineer")
    interview = api("post", "/interviews", posting_ids=[posting["id"]])
    path = f"/interviews/{interview['id']}"
    assert (interview["status"], interview["questions"]) == ("pending", [])
    api("post", f"{path}/finish", expect=422)

    run_work()
    assert api("get", path)["status"] == "ready"
    assert api("post", f"{path}/finish")["status"] == "finished"


def test_an_answer_is_prefilled_edited_and_counted(api):
    (first,) = api.questions("Requisitos: Liderazgo.")
    assert first["prefill"] is None
    stored = api("put", f"/questions/{first['id']}/answer", text="Uno", stance="yes")
    assert stored.keys() >= ANSWER_FIELDS

    (second,) = api.questions("Requirements: team leadership.")
    assert second["prefill"] == {
        "text": "Uno",
        "skill": "Liderazgo",
        "updated_at": stored["updated_at"],
    }
    for _ in range(2):
        edited = api("put", f"/questions/{second['id']}/answer", text="Dos", stance="yes")
    assert (edited["id"], edited["text"], edited["usage_count"]) == (stored["id"], "Dos", 2)


def test_a_related_answer_is_suggested_with_a_reason(api, owner):
    known(owner, "Django", "Three web shops.")
    (question,) = api.questions("Requirements: advanced Python.")

    assert question["prefill"] is None
    assert question["suggestions"][0]["reason"] == "which involves this skill"


def test_a_no_is_not_among_the_questions(api):
    api("put", "/memory/answers", skill="SAP", text="", stance="no")
    assert [q["skill"] for q in api.questions("Requirements: SAP, Docker.")] == ["Docker"]


def test_an_empty_posting_fails_with_a_reason(api):
    posting = api("post", "/postings", text="Apply before Friday.")
    run_work()
    interview = api("post", "/interviews", posting_ids=[posting["id"]])

    assert interview["status"] == "failed"
    assert "No skills or requirements" in interview["reason"]


def test_memory_is_written_read_in_another_wording_and_forgotten(api):
    stored = api("put", "/memory/answers", skill="nóminas", text="Cerré 200 al mes.", stance="yes")
    api("put", "/memory/answers", skill="Java", text="Years.", stance="yes")

    assert api("get", "/memory/answers", skill="payroll") == {"items": [stored]}
    assert api("get", "/memory/answers", skill="JavaScript") == {"items": []}
    api("delete", f"/memory/answers/{stored['id']}", expect=204)
    assert [item["skill"] for item in api("get", "/memory/answers")["items"]] == ["Java"]


def test_a_named_base_revision_guards_against_overwriting(api):
    first = api("put", "/memory/answers", skill="SQL", text="One")
    api("put", "/memory/answers", skill="SQL", text="Two")
    api("put", "/memory/answers", 409, skill="SQL", text="Three", base_revision=first["revision"])


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("post", "/postings", {"text": " "}),
        ("post", "/interviews", {"posting_ids": []}),
        ("put", "/memory/answers", {"skill": "", "text": "x"}),
        ("put", "/memory/answers", {"skill": "x" * 500}),
        ("put", "/memory/answers", {"skill": "SQL", "stance": "maybe"}),
    ],
)
def test_bad_input_is_refused_with_a_detail(api, method, path, body):
    assert api(method, path, 422, **body)["detail"]


def test_a_read_only_token_cannot_write(owner):
    api = Api(owner, scopes=["read"])
    api("put", "/memory/answers", 403, skill="SQL", text="x")
    assert api("get", "/memory/answers") == {"items": []}


def test_a_browsers_sign_in_is_no_token(signed_in):
    assert signed_in.get("/api/v1/memory/answers").status_code == 401
