import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from interviews.cvs.library import add_pasted_cv
from tests.exchange.test_api import Api
from tests.interviews.batches.uploading import imported, numbered
from tests.scenes import CV_TEXT, interview_for, job, known

LISTS = ("/memory/answers", "/cvs", "/postings", "/interviews", "/batches", "/applications")


@pytest.fixture
def api(owner):
    return Api(owner)


def add_one_of_each(owner, *skills):
    for skill in skills:
        add_pasted_cv(owner, f"{CV_TEXT}- Used {skill}.")
        known(owner, skill, "Daily.")
        interview_for(owner, skill, "Teamwork")
        imported(owner, numbered(1, name=f"{skill}.csv"))


def test_following_next_gives_every_item_once(api, owner):
    add_one_of_each(owner, "Java", "SAP", "Python")
    for path in LISTS:
        page = api("get", path, limit=2)
        items = page["items"]
        while page["next"]:
            page = api.client.get(page["next"]).json()
            items += page["items"]
        assert items == api("get", path)["items"], path
        assert len(items) == page["count"] > 2, path
        assert api("get", path, offset=10**30, limit=10**30)["items"] == [], path


def test_twice_the_rows_take_no_more_queries(api, owner):
    def queries(path):
        api("get", path)
        with CaptureQueriesContext(connection) as captured:
            api("get", path)
        return len(captured)

    add_one_of_each(owner, "Java")
    few = {path: queries(path) for path in LISTS}
    add_one_of_each(owner, "SAP")
    assert {path: queries(path) for path in LISTS} == few


def test_answers_are_paged_only_on_request(api, owner, monkeypatch):
    monkeypatch.setattr("accounts.paging.LARGEST_PAGE", 1)
    known(owner, "SQL")
    known(owner, "Java")

    assert len(api("get", "/memory/answers")["items"]) == 2
    assert len(api("get", "/memory/answers", offset=0)["items"]) == 1


def test_postings_come_best_fit_first(api, owner):
    known(owner, "SQL", "Daily.")
    good, poor = job(owner, "SQL", "Docker"), job(owner, "Java", "SAP")

    first, second = api("get", "/postings")["items"]
    assert (first["id"], second["id"]) == (good.pk, poor.pk)
    assert [first["fit"][count] for count in ("total", "met", "open")] == [2, 1, 1]
    assert api("get", "/postings", sort="newest")["items"] == [second, first]
    assert api("get", "/postings", q="sap")["items"] == [second]


def test_a_deleted_posting_takes_its_interview_and_leaves_the_answers(api):
    (question,) = api.questions("Requirements: Docker.")
    stored = api("put", f"/questions/{question['id']}/answer", text="Ran it.")
    api("delete", f"/postings/{question['posting_ids'][0]}", 204)

    assert api("get", "/postings")["count"] == api("get", "/interviews")["count"] == 0
    assert api("get", "/memory/answers")["items"] == [stored]


def test_one_answer_comes_with_its_revisions(api):
    api("put", "/memory/answers", skill="SQL", text="One")
    stored = api("put", "/memory/answers", skill="SQL", text="Two")

    answer = api("get", f"/memory/answers/{stored['id']}")
    assert [revision["text"] for revision in answer.pop("revisions")] == ["Two", "One"]
    assert answer == stored
