"""Call every route of the API with each scope, so that no new route can be missed."""

import pytest

from exchange.api import api as the_api
from interviews.tailoring.models import SentCV
from skillmemory.taxonomy.models import Skill
from tests.exchange.furnished import address, changed_tables, furnish, rows_of, undone
from tests.exchange.test_api import Api
from tests.interviews.batches.uploading import file, numbered
from tests.scenes import CV_TEXT, known, run_work

ROUTES = [
    (method, path)
    for router in the_api._get_bound_routers()
    for path, view in router.path_operations.items()
    for operation in view.operations
    for method in operation.methods
]
# What any request may leave behind: its count, the token's last use, and caches.
BOOKKEEPING = {"accounts.RequestCount", "accounts.Token"}
CACHES = {
    "interviews.Evidence",
    "interviews.ConditionVerdict",
    "retrieval.Entry",
    "retrieval.Passage",
}
JOBS = {"postings.Posting", "postings.Requirement", "postings.Condition", "work.Work"}
INTERVIEWS = {"interviews.Interview", "interviews.Interview_postings", "interviews.Question"}
OPEN_TO_PROPOSE = {
    ("PUT", "/memory/answers"): {"inbox.Proposal"},
    ("PUT", "/questions/{int:question_id}/answer"): {"inbox.Proposal"},
    ("POST", "/postings"): JOBS,
    # The timeline notes that questions were asked.
    ("POST", "/interviews"): INTERVIEWS | {"skillmemory.Episode"},
}
RECALL = ("POST", "/memory/recall")
BUNDLE_DOWNLOAD = ("GET", "/cv-bundles/{int:bundle_id}/download")


def send(api, method, path, ids):
    """With a body that every route accepts."""
    url = "/api/v1" + address(path, ids | {"system": "mem0"})
    files = {
        "/cvs": file("cv.txt", CV_TEXT),
        "/batches": numbered(1),
        "/imports": file("answers.csv", "skill,answer\nJava,Daily."),
    }
    if method == "POST" and path in files:
        return api.client.post(url, {"file": files[path]})
    if method == "GET":
        return api.client.get(url, {"format": "docx"})
    body = {
        "/preferences": {"paper": "letter"},
        "/batch-files/{int:file_id}/columns": {"text": "c"},
        "/questions/{int:question_id}/cv-line": {"text": "Gave customer service at the counter."},
    }.get(path) or {
        "skill": "Kite mending",
        "text": "Requirements: Kubernetes.",
        "query": "SQL",
        "met": True,
        "stage": "applied",
        "paper": "letter",
        "posting_id": ids["posting_id"],
        "posting_ids": [ids["posting_id"]],
    }
    return getattr(api.client, method.lower())(url, body, content_type="application/json")


def changes_since(before, owner):
    run_work()
    return changed_tables(before, rows_of(owner)) - BOOKKEEPING - CACHES


def only_reads(route):
    return route == RECALL or (route[0] == "GET" and route != BUNDLE_DOWNLOAD)


def test_confirm_opens_every_route(owner):
    ids, api = furnish(owner), Api(owner, scopes=["confirm"])
    for route in ROUTES:
        with undone():
            reply = send(api, *route, ids)
        assert reply.status_code in (200, 204), (route, reply.content)


@pytest.mark.parametrize(("scope", "writable"), [("read", {}), ("propose", OPEN_TO_PROPOSE)])
def test_no_route_changes_memory_without_confirm(owner, scope, writable):
    ids, api = furnish(owner), Api(owner, scopes=["read", scope])
    before = rows_of(owner)

    for route in (route for route in ROUTES if route not in writable):
        reply = send(api, *route, ids)
        if only_reads(route):
            assert reply.status_code == 200, route
        else:
            assert (reply.status_code, reply.json()["code"]) == (403, "missing_scope"), route
            assert ("propose" if route in OPEN_TO_PROPOSE else "confirm") in reply.json()["detail"]
    assert not changes_since(before, owner)

    for route, tables in writable.items():
        with undone():
            send(api, *route, ids)
            assert set() < changes_since(before, owner) <= tables, route


@pytest.fixture
def proposer(owner):
    return Api(owner, scopes=["read", "propose"])


def test_a_proposed_answer_waits_and_prefills_nothing(proposer, owner):
    (question,) = proposer.questions("Requirements: Docker.")
    reply = proposer("put", f"/questions/{question['id']}/answer", 202, text="Ran 12 services.")
    proposal = owner.proposals.get()

    assert reply == {"proposal_id": proposal.pk, "status": "pending"}
    assert (proposal.subject, proposal.text, proposal.source) == (
        "Docker",
        "Ran 12 services.",
        "test",
    )
    (later,) = proposer.questions("Requisitos: Docker.")
    assert (later["prefill"], later["is_answered"]) == (None, False)
    assert not owner.answers.exists()


def test_proposing_twice_leaves_one_proposal_and_no_new_skill(proposer, owner):
    for _ in range(2):
        proposer("put", "/memory/answers", 202, skill="Kite mending", text="Mended nine.")
    assert (owner.proposals.count(), Skill.objects.filter(owner=owner).count()) == (1, 0)


def test_a_proposal_on_an_old_revision_conflicts(proposer, owner):
    old = known(owner, "SQL", "One").current_id
    new = known(owner, "SQL", "Two").current_id
    proposer("put", "/memory/answers", 409, skill="SQL", text="Three", base_revision=old)
    proposer("put", "/memory/answers", 202, skill="SQL", text="Three", base_revision=new)


def test_a_read_only_token_gets_a_cv_that_is_not_recorded_as_sent(owner):
    api = Api(owner)
    api.client.post("/api/v1/cvs", {"file": file("cv.txt", CV_TEXT)})
    posting = api("post", "/postings", text="Requirements: Excel.")
    run_work()
    tailored = api("post", "/tailored-cvs", posting_id=posting["id"])
    url = f"/api/v1/tailored-cvs/{tailored['id']}/download?format=md"

    assert b"Ana Ruiz" in Api(owner, scopes=["read"]).client.get(url).getvalue()
    assert not SentCV.objects.filter(tailored=tailored["id"]).exists()
    api.client.get(url)
    assert SentCV.objects.get(tailored=tailored["id"]).is_delivered
