import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from interviews.cvs.library import add_pasted_cv
from interviews.postings.models import Posting
from interviews.ranking import refreshing
from interviews.views import job_list
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.scenes import CV_TEXT, HTMX, job, known, run_work

TOOLS = ["Docker", "SQL", "SAP", "Figma", "Linux", "Python", "Java", "Jira", "Git"]


def whole(owner, title, *skills, preferred=(), company="", **fields):
    """The jobs of a scene are short enough to be flagged."""
    posting = job(owner, *skills, preferred=preferred, title=title, company=company)
    Posting.objects.filter(pk=posting.pk).update(**{"is_partial": False, **fields})
    return posting


def titles(client, **query):
    return [reason.fit.posting.title for reason in client.get("/jobs/", query).context["reasons"]]


def test_nine_of_eleven_beats_two_of_two(signed_in, owner):
    for tool in TOOLS:
        known(owner, tool)
    whole(owner, "Long", *TOOLS, "Kubernetes", "Terraform")
    whole(owner, "Short", *TOOLS[:2])

    assert titles(signed_in) == ["Long", "Short"]
    assert titles(signed_in, sort="newest") == ["Short", "Long"]
    assertContains(signed_in.get("/jobs/"), "9 of 11 requirements")


def test_what_is_required_weighs_most_and_each_answer_counts_at_once(signed_in, owner):
    whole(owner, "Docker first", "Docker", preferred=["SQL"])
    whole(owner, "SQL first", "SQL", preferred=["Docker"])
    assert titles(signed_in) == ["SQL first", "Docker first"]

    known(owner, "Docker")

    assert titles(signed_in) == ["Docker first", "SQL first"]


def test_a_not_yet_ranks_below_an_open_gap(signed_in, owner):
    known(owner, "SQL")
    known(owner, "SAP", stance="no")
    whole(owner, "Open", "SQL", "Docker")
    whole(owner, "Declined", "SQL", "SAP")

    assert titles(signed_in) == ["Open", "Declined"]


def test_no_fit_lifts_a_job_that_is_blocked_cut_off_unread_or_closed(signed_in, owner):
    known(owner, "SQL")
    clear = whole(owner, "Clear", "Docker")
    blocked = whole(owner, "Blocked", "SQL", "German")
    partial = whole(owner, "Partial", "SQL", is_partial=True)
    whole(owner, "Empty")
    whole(owner, "Unread", "SQL", status="needs_text")
    whole(owner, "Closed", "SQL", stage="closed")

    assert titles(signed_in) == ["Clear", "Blocked", "Partial", "Empty", "Unread", "Closed"]
    assert titles(signed_in, needs_text="on") == ["Partial", "Empty", "Unread"]
    assert titles(signed_in, open_gaps="on") == ["Clear", "Blocked"]
    assert titles(signed_in, stage="closed") == ["Closed"]
    assert "Blocked" not in titles(signed_in, no_blockers="on")
    page = signed_in.get("/jobs/")
    assertContains(page, "Paste the full text", count=3)
    assertContains(page, f"/jobs/{partial.pk}/edit/")
    assertContains(page, f'data-best="{clear.pk},{blocked.pk},{partial.pk}"')


def test_a_row_says_what_matches_and_what_is_missing(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    whole(owner, "Analyst", "Customer service", *TOOLS[:4], preferred=["German"])

    page = signed_in.get("/jobs/")

    assertContains(page, "You have:</b> Customer service")
    assertContains(page, "Missing:</b> Docker, SQL, SAP")
    assertContains(page, "and 2 more")
    assertNotContains(page, "Needs German")


@pytest.mark.parametrize(
    ("wording", "stance", "words"),
    [
        ("SQL", "yes", "not in your CV"),
        ("German", "no", "you said not yet"),
        ("German", "learning", "you are still learning"),
        ("German A2", "yes", "you have not confirmed that level"),
    ],
)
def test_a_blocker_says_why_it_is_one(signed_in, owner, wording, stance, words):
    whole(owner, "Agent", "German C1")
    known(owner, wording, stance=stance)

    assertContains(signed_in.get("/jobs/"), f"Needs German C1: {words}")


def test_the_language_of_the_cv_blocks_only_after_a_not_yet(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    whole(owner, "Agent", "English C1")
    assert titles(signed_in, no_blockers="on", open_gaps="on") == ["Agent"]
    assertNotContains(signed_in.get("/jobs/"), "Needs English")

    known(owner, "English", stance="no")

    assert titles(signed_in, no_blockers="on") == []


def test_the_upload_filter_lists_each_of_its_jobs_once(signed_in, owner, outsider):
    uploaded = whole(owner, "Uploaded", "SQL")
    whole(owner, "Pasted", "SQL")
    batch = owner.batches.create(name="jobs.csv")
    for _ in range(2):
        batch.rows.create(posting=uploaded, status="analysed")
    whole(outsider, "Own", "SQL")

    assert titles(signed_in, batch=batch.pk) == ["Uploaded"]
    assert titles(client_for(outsider), batch=batch.pk) == []


def test_search_ignores_accents_and_knows_a_skill_by_its_other_name(signed_in, owner):
    whole(owner, "Técnico de almacén", "German", company="Orbe")
    whole(owner, "Engineer", "C++", company="Nunez")

    for query in ("TECNICO almac", "orbe", "aleman"):
        assert titles(signed_in, q=query) == ["Técnico de almacén"]
    for query in ("núñez", "c++"):
        assert titles(signed_in, q=query) == ["Engineer"]
    for query in ("orbe nunez", ".*", "or"):
        assert titles(signed_in, q=query) == []


def test_the_skill_filter_leaves_out_a_dismissed_requirement(signed_in, owner):
    skill = whole(owner, "Wants", "Docker").requirements.get().skill
    whole(owner, "Dismissed", "Docker").requirements.update(is_dismissed=True)
    whole(owner, "Other", "SQL")

    assert titles(signed_in, skill=skill.pk) == ["Wants"]
    assertContains(signed_in.get("/jobs/", {"skill": skill.pk}), "Asks for Docker")


def test_junk_in_the_query_is_harmless(signed_in, owner):
    whole(owner, "Only", "SQL")
    names = ("q", "stage", "sort", "skill", "batch", "page", "needs_text")

    for junk in ("\0", "9" * 30, "-1", "([\\", "%s ²ß\u0301 ŉ 中", "a" * 3000, "\u0301"):
        assert signed_in.get("/jobs/", dict.fromkeys(names, junk)).status_code == 200
        assert signed_in.get("/jobs/", {"picked": junk}).status_code == 200
    assert titles(signed_in, stage="x", skill="y", page="z") == ["Only"]


def test_paging_keeps_the_query_and_the_best_span_the_pages(signed_in, owner, monkeypatch):
    monkeypatch.setattr(job_list, "JOBS_PER_PAGE", 1)
    older, newer = whole(owner, "Cook A", "SQL"), whole(owner, "Cook B", "SQL")
    whole(owner, "Driver", "SQL")

    page = signed_in.get("/jobs/", {"q": "cook"}, headers=HTMX)

    assertContains(page, "?q=cook&amp;page=2")
    assertContains(page, f'data-best="{newer.pk},{older.pk}"')
    assert titles(signed_in, q="cook", page=2) == ["Cook A"]


def test_an_outsider_finds_nothing_of_the_owner(signed_in, owner, outsider):
    posting = whole(owner, "Secret", "Docker")
    whole(outsider, "Own", "SQL")
    stranger, skill = client_for(outsider), posting.requirements.get().skill_id

    assert titles(stranger) == ["Own"]
    assert titles(stranger, q="secret") == []
    assertNotContains(stranger.get("/jobs/", {"skill": skill}), "Docker")
    assert stranger.get("/jobs/", {"picked": posting.pk}).json() == {"picked": []}
    assert signed_in.get("/jobs/", {"picked": f"{posting.pk},0"}).json() == {"picked": [posting.pk]}


def test_the_list_polls_only_while_a_job_is_on_its_way(signed_in, owner):
    whole(owner, "Linked", "SQL")
    assertNotContains(signed_in.get("/jobs/"), "every 3s")

    owner.postings.update(status="fetching")

    assertContains(signed_in.get("/jobs/"), "every 3s")


def test_a_new_cv_reorders_a_short_list_at_once(signed_in, owner):
    whole(owner, "Excel", "Excel")
    whole(owner, "Docker", "Docker")
    add_pasted_cv(owner, CV_TEXT)
    assert titles(signed_in) == ["Excel", "Docker"]

    add_pasted_cv(owner, CV_TEXT.replace("Excel", "Docker"))

    assert titles(signed_in) == ["Docker", "Excel"]
    assert not Work.objects.filter(chore="refresh_ranking").exists()


def test_a_long_list_is_reordered_by_a_worker_in_turns(signed_in, owner, monkeypatch):
    monkeypatch.setattr(job_list, "JOBS_PER_PAGE", 1)
    monkeypatch.setattr(refreshing, "POSTINGS_AT_ONCE", 1)
    monkeypatch.setattr(refreshing, "SECONDS_PER_TURN", -1)
    for skill in ("Excel", "Docker", "SQL", "SAP"):
        whole(owner, skill, skill)
    add_pasted_cv(owner, CV_TEXT)
    turns = Work.objects.filter(chore="refresh_ranking")

    for _ in range(2):
        assertContains(signed_in.get("/jobs/"), "The ranking is being updated")
    first_turn = turns.get().pk
    chores.perform(first_turn)
    assert turns.get().pk != first_turn
    run_work()

    assertNotContains(signed_in.get("/jobs/"), "The ranking is being updated")
    assert titles(signed_in) == ["Excel"]


def test_twice_the_jobs_take_no_more_queries(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)

    def queries(tools):
        for tool in tools:
            known(owner, tool)
            whole(owner, tool, tool, "German", "Excel")
        with CaptureQueriesContext(connection) as captured:
            assertContains(signed_in.get("/jobs/", {"q": "excel"}), tools[-1])
        return len(captured)

    assert queries(TOOLS[:2]) == queries(TOOLS[2:4])
