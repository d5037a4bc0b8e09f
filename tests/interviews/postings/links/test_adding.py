import pytest

from accounts.tokens import issue_token
from interviews.cvs.library import add_pasted_cv
from interviews.lifecycle import delete_posting, start_interview
from interviews.postings import fetching
from interviews.postings.arrivals import Arrival
from interviews.postings.copies import store
from interviews.postings.intake import add_posting, edit_posting
from interviews.postings.links import Cause, Unfetchable
from interviews.postings.tasks import fetch_posting
from interviews.tasks import prepare_interview
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.interviews.postings.links.web import LINK, TEXT, page_with
from tests.scenes import CV_TEXT, HTMX, job, run_work

pytestmark = pytest.mark.usefixtures("web")

SHELLS = [
    '<div id="root"></div>',
    '<!DOCTYPE html><html><head><title>Jobs</title></head><body><div id="root"></div></body>',
    '<html><noscript>Enable JavaScript.</noscript><div id="root">Loading</div><script></script>',
]


def worked(row):
    run_work()
    row.refresh_from_db()
    return row


def asked(interview):
    return set(worked(interview).questions.values_list("wording", flat=True))


def test_a_link_leads_to_the_interview(web, owner, signed_in):
    web.serve(LINK, page_with())
    waiting = signed_in.post("/jobs/new/", {"url": LINK, "title": "My title"}).url
    assert "Fetching the posting" in signed_in.get(waiting).text
    assert signed_in.get(waiting, headers=HTMX).status_code == 204

    posting = worked(owner.postings.get())
    interview = signed_in.get(waiting, headers=HTMX)["HX-Redirect"]
    assert "Docker" in signed_in.get(interview).text
    assert signed_in.get(waiting).url == interview
    assert (posting.title, posting.company, posting.text) == ("My title", "Nubla", TEXT)
    assert add_posting(owner, TEXT) == add_posting(owner, "", url=LINK) == posting
    assert not Work.objects.exists()


def test_a_failed_link_leads_to_a_paste_box_in_the_persons_language(web, owner, signed_in):
    web.serve(LINK, status=403)
    waiting = signed_in.post("/jobs/new/", {"url": LINK}, headers={"Accept-Language": "es"}).url
    posting = worked(owner.postings.get())
    assert "Pega el texto" in posting.problem
    assert posting.problem in signed_in.get(waiting, follow=True).text
    assert owner.interviews.get().failure == posting.problem

    signed_in.post(f"/jobs/{posting.pk}/text/", {"text": TEXT})
    assert asked(owner.interviews.get()) == {"Docker", "Python"}
    assert (worked(posting).url, posting.problem) == (LINK, "")


def test_a_link_and_text_are_both_kept_and_nothing_is_fetched(web, owner, signed_in):
    signed_in.post("/jobs/new/", {"url": "jobs.test/analyst", "text": TEXT})
    posting = worked(owner.postings.get())
    page = signed_in.get(f"/jobs/{posting.pk}/").text

    assert (posting.text, posting.status) == (TEXT, "analysed")
    assert 'href="https://jobs.test/analyst" target="_blank" rel="noopener noreferrer"' in page
    assert "Paste the full text" in page
    assert not web.lookups


@pytest.mark.parametrize("shell", SHELLS)
def test_an_empty_page_pasted_or_fetched_is_never_analysed(web, owner, signed_in, shell):
    refused = signed_in.post("/jobs/new/", {"text": shell})
    assert (refused.status_code, owner.postings.count()) == (422, 0)
    assert "Paste the text" in refused.text

    web.serve(LINK, shell)
    posting = worked(add_posting(owner, "", url=LINK))
    assert (posting.status, posting.requirements.count()) == ("needs_text", 0)
    assert "Paste the text" in posting.problem


@pytest.mark.parametrize(
    ("typed", "text", "url"),
    [
        (f" {LINK}\n", "", LINK),
        ("www.jobs.test", "", "https://www.jobs.test"),
        ("jobs.test/7", "", "https://jobs.test/7"),
        ("Node.js", "Node.js", ""),
        (f"{LINK} wants SQL", f"{LINK} wants SQL", ""),
        (page_with(), TEXT, ""),
    ],
)
def test_the_text_box_takes_a_lone_link_or_a_pages_source(owner, typed, text, url):
    posting = add_posting(owner, typed)
    assert (posting.text, posting.url) == (text, url)


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "two words", "http://a.test/\x00", "http://["]
)
def test_what_is_no_link_is_refused_and_the_text_stays(signed_in, url):
    refused = signed_in.post("/jobs/new/", {"url": url, "text": "My long text"})
    assert refused.status_code == 422
    assert "not a web address" in refused.text
    assert "My long text" in refused.text


@pytest.mark.parametrize("outcome", [Arrival(TEXT), Unfetchable(Cause.GONE)])
def test_text_pasted_during_the_fetch_wins(owner, outcome):
    posting = add_posting(owner, "", url=LINK)
    as_the_worker_saw_it = owner.postings.get()
    interview = start_interview(owner, [posting])
    Work.objects.all().delete()

    edit_posting(posting, "Requirements: SQL", "", "")
    assert asked(interview) == {"SQL"}
    fetching.store_outcome(as_the_worker_saw_it, outcome)
    assert (worked(posting).text, posting.problem) == ("Requirements: SQL", "")


def test_the_old_text_stays_when_a_new_link_fails(owner):
    posting = job(owner, "SQL")
    edit_posting(posting, "", posting.title, "", LINK)
    assert "SQL" in worked(posting).text
    assert posting.status == "analysed"
    assert "no longer" in posting.problem


def test_a_link_to_a_job_already_pasted_loses_neither(web, owner, signed_in):
    web.serve(LINK, page_with())
    pasted = add_posting(owner, TEXT, "Analyst", "Nubla")
    linked = worked(add_posting(owner, "", url=LINK))

    assert worked(pasted).status == linked.status == "analysed"
    assert f'href="/jobs/{pasted.pk}/"' in signed_in.get(f"/jobs/{linked.pk}/").text
    edit_posting(linked, TEXT, "Analyst", "Nubla", f"{LINK}/2")
    assert worked(linked).url == f"{LINK}/2"


def test_an_interview_waits_for_a_link_and_leaves_out_a_job_without_text(web, owner):
    web.serve(LINK, page_with())
    textless = store(owner, Arrival("", "Cook", url=f"{LINK}/2")).posting
    postings = [job(owner, "SQL"), textless, add_posting(owner, "", url=LINK)]
    interview = start_interview(owner, postings)
    prepare_interview.run(interview.pk)
    prepare_interview.cancel(interview.pk)

    assert not interview.questions.exists()
    assert asked(interview) == {"SQL", "Docker", "Python"}
    assert worked(textless).status == "needs_text"


def test_deleting_a_job_ends_its_fetch_and_the_wait_for_it(owner):
    pasted, linked = job(owner, "SQL"), add_posting(owner, "", url=LINK)
    interview = start_interview(owner, [pasted, linked])
    prepare_interview.cancel(interview.pk)
    fetches = fetch_posting.rows(linked.pk)

    delete_posting(linked)
    assert not fetches.exists()
    assert asked(interview) == {"SQL"}


def test_a_fetch_that_keeps_crashing_ends_at_the_paste_box(owner, monkeypatch):
    monkeypatch.setattr(fetching, "read_link", lambda url: 1 / 0)
    interview = start_interview(owner, [add_posting(owner, "", url=LINK)])
    assert "Paste the text" in worked(interview).failure


@pytest.mark.parametrize("action", ["text", "retry"])
def test_an_imported_link_is_fetched_when_its_owner_asks(web, owner, outsider, signed_in, action):
    web.serve(LINK, page_with())
    posting = store(owner, Arrival("", url=LINK)).posting
    assert "Fetch the text" in signed_in.get(f"/jobs/{posting.pk}/").text
    assert client_for(outsider).post(f"/jobs/{posting.pk}/{action}/").status_code == 404
    assert worked(posting).status == "needs_text"

    signed_in.post(f"/jobs/{posting.pk}/{action}/")
    assert worked(posting).status == "analysed"


def test_the_api_takes_a_link_and_says_what_became_of_it(owner, client):
    add_pasted_cv(owner, CV_TEXT)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(owner, 'mine')}"

    def post(path, **body):
        return client.post(f"/api/v1/{path}", body, content_type="application/json")

    added = post("postings", url="http://wiki.inside/").json()
    tailored = post("tailored-cvs", posting_id=added["id"]).json()
    download = f"/api/v1/tailored-cvs/{tailored['id']}/download"
    assert (added["status"], added["stage"], added["is_partial"]) == ("fetching", "saved", False)
    assert client.get(download).status_code == 202

    run_work()
    assert "private network" in client.get(f"/api/v1/postings/{added['id']}").json()["problem"]
    assert "private network" in client.get(download).text
    assert post("postings", title="Only a title").status_code == 422
