from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pytest_django.asserts import assertContains, assertNotContains

from interviews.answering import answer_for_this_job
from interviews.consolidation import consolidate
from interviews.cvs.library import add_pasted_cv
from interviews.lifecycle import delete_posting, finish
from interviews.tailoring.rendering import Format
from interviews.tailoring.sending import send
from skillmemory import timeline
from skillmemory.answers import forget, remember
from skillmemory.episodes import Occasion
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier
from skillmemory.timeline_search import episodes_matching
from tests.interviews.tailoring.scenes import tailor, told
from tests.scenes import CV_TEXT, HTMX, card_for, interview_for, known, tell

URL = "/skills/timeline/"


def said_to(owner, employers, wording, text):
    jobs = tuple(("Analyst", employer) for employer in employers)
    occasion = Occasion("interview", f"interview:{owner.episodes.count() + 10**6}", jobs)
    skill_id = Identifier(owner).identify(wording).skill_id
    return remember(owner, skill_id, wording, Statement("yes", text), occasion)


def stories(client, **query):
    entries = client.get(URL, query).context["entries"]
    return [episode.revision.text for entry in entries for episode in entry.stories]


def queries_for(client, url):
    client.get(url)
    with CaptureQueriesContext(connection) as queries:
        client.get(url)
    return len(queries)


@pytest.fixture
def downloaded(owner):
    add_pasted_cv(owner, CV_TEXT)
    told(owner, "SQL", "Wrote the stock queries.")
    tailored = tailor(owner, "SQL", company="Nubla")
    send(tailored, Format("json"))
    return tailored


def test_an_interview_is_one_entry_with_its_summary_and_a_way_back(signed_in, owner):
    interview = interview_for(owner, "SQL", "Jira", "Docker", company="Nubla")
    for wording, stance in (("SQL", "yes"), ("Jira", "yes"), ("Docker", "no")):
        tell(interview, wording, stance=stance)
    tell(interview, "SQL", "Wrote the stock queries.")
    finish(interview)
    consolidate(owner)

    page = signed_in.get(URL)
    (entry,) = page.context["entries"]
    ticks = {stance: [e.revision.answer.wording for e in each] for stance, each in entry.ticks}
    assert ticks == {"Yes": ["Jira"], "Not yet": ["Docker"]}
    assertContains(page, "Wrote the stock queries.")
    assertContains(page, "3 of 3 questions answered.")
    assertContains(page, "Asked about 3 skills")
    assertContains(page, f"/interviews/{interview.pk}/")


def test_words_are_shown_as_they_were_then(signed_in, owner):
    said_to(owner, ["Nubla"], "SQL", "<b>First</b> words")
    known(owner, "SQL", "Second words")

    page = signed_in.get(URL, {"q": "Nubla"}, headers=HTMX)
    assertContains(page, "&lt;b&gt;First&lt;/b&gt; words")
    assertContains(page, "Changed since")
    assertNotContains(page, "Second words")
    assert stories(signed_in, event="edited") == ["Second words"]


@pytest.mark.parametrize(
    "question", ["What did I tell Nubla?", "¿Qué le conté a Nubla?", "what did i tell nubla"]
)
def test_a_question_finds_only_what_that_employer_was_told(signed_in, owner, outsider, question):
    said_to(owner, ["Nubla S.L."], "SQL", "Wrote the stock queries.")
    said_to(owner, ["Orbe"], "Excel", "Priced an order from Nubla.")
    said_to(outsider, ["Nubla S.L."], "SQL", "Somebody else")

    assert stories(signed_in, q=question) == ["Wrote the stock queries."]


def test_a_question_may_name_both_an_employer_and_a_skill(signed_in, owner):
    said_to(owner, ["Nubla"], "SQL", "Wrote the stock queries.")
    said_to(owner, ["Nubla"], "Liderazgo", "Dirigí a cinco personas.")
    said_to(owner, ["Orbe"], "Docker", "Packaged our services.")

    question = "What did I tell Nubla about team leadership?"
    assert stories(signed_in, q=question) == ["Dirigí a cinco personas."]
    assert stories(signed_in, q="What did I tell Nubla about Docker?") == []


def test_when_no_words_match_a_question_is_answered_by_its_meaning(signed_in, owner):
    said_to(owner, ["Nubla"], "Conflict resolution", "I calmed down an angry customer at the till.")
    said_to(owner, ["Nubla"], "SQL", "Wrote the stock queries.")

    (story,) = stories(signed_in, q="¿Cuándo calmé a un cliente enfadado?")
    assert "angry customer" in story


@pytest.mark.parametrize(
    ("query", "found"), [("nub", 1), ("ALMACEN cinco", 1), ("bla", 0), ("title", 0), ("%", 0)]
)
def test_a_word_matches_from_its_beginning(signed_in, owner, query, found):
    said_to(owner, ["Nubla"], "Liderazgo", "Dirigí a cinco personas de almacén.")
    assert len(stories(signed_in, q=query)) == found


def test_a_downloaded_story_is_found_after_its_posting_is_deleted(signed_in, owner, downloaded):
    link = f"/jobs/{downloaded.posting_id}/cv/"
    assertContains(signed_in.get(URL), link)

    delete_posting(downloaded.posting)
    assert stories(signed_in, q="What did I tell Nubla?") == ["Wrote the stock queries."]
    assertNotContains(signed_in.get(URL), link)


def test_a_forgotten_story_leaves_only_the_fact_of_the_download(signed_in, owner, downloaded):
    forget(owner.answers.get())

    page = signed_in.get(URL)
    assertContains(page, "CV downloaded for")
    assertNotContains(page, "stock queries")


def test_an_upgrade_notes_the_stories_of_earlier_downloads(signed_in, owner, downloaded):
    owner.episodes.filter(event="sent").exclude(revision=None).delete()
    migration = import_module("interviews.tailoring.migrations.0003_sent_episodes")

    migration.record_what_was_sent(apps, None)
    assert stories(signed_in, event="sent") == ["Wrote the stock queries."]


def test_an_answer_counts_each_application_once(signed_in, owner, downloaded):
    send(downloaded, Format("docx"))
    answer = said_to(owner, [f"Firm {n}" for n in range(200)], "SQL", "Tuned the stock queries.")

    page = signed_in.get(f"/skills/{answer.pk}/")
    assertContains(page, "used in 201 applications")
    assertContains(page, "In the CV", count=1)


def test_of_many_jobs_the_one_searched_for_is_named_first(signed_in, owner):
    said_to(owner, [*(f"Firm {n}" for n in range(199)), "Nubla"], "SQL", "Wrote queries.")

    page = signed_in.get(URL, {"q": "What did I tell Nubla?"})
    assertContains(page, "Interview for 200 jobs")
    assertContains(page, "<summary>Analyst · Nubla;")


def test_pages_go_back_by_day(signed_in, owner, monkeypatch):
    monkeypatch.setattr(timeline, "ENTRIES_PER_PAGE", 1)
    known(owner, "SQL", "One")
    known(owner, "Excel", "Two")
    owner.episodes.update(created_at=F("created_at") - timedelta(days=2))
    known(owner, "Jira", "Three")

    assert stories(signed_in, page="junk", event="junk") == ["Three"]
    assert stories(signed_in, page=2) == ["One", "Two"]


def test_more_entries_take_no_more_queries(signed_in, owner):
    def add(wording):
        interview = interview_for(owner, wording)
        tell(interview, wording, "A story.")
        finish(interview)
        consolidate(owner)

    add("SQL")
    few = queries_for(signed_in, URL)
    add("Jira")
    assert queries_for(signed_in, URL) == few


def test_no_text_is_read_as_a_pattern_or_finds_another_persons_words(owner, outsider, monkeypatch):
    monkeypatch.setattr("skillmemory.timeline_search.recall", lambda *_, **__: [])
    said_to(outsider, ["Nubla"], "C++", "Somebody else")
    known(owner, "SQL", "Wrote queries.")

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(["c++", ".net", "nubla", "\0", "⑴", "(", "ŉ"]) | st.text()))
    def search(parts):
        found = episodes_matching(owner, " ".join(parts))
        assert {episode.owner_id for episode in found} <= {owner.pk}

    search()


def test_words_kept_for_one_job_stand_in_its_interview_until_forgotten(signed_in, owner):
    answer = known(owner, "Docker", "Ran the containers.")
    question = card_for(interview_for(owner, "Docker"), "Docker").question
    answer_for_this_job(question, Statement("yes", "Ran forty containers for a shop."))

    page = signed_in.get(URL)
    assertContains(page, "Ran forty containers for a shop.", count=1)
    assertContains(page, "Ran the containers.", count=1)
    forget(answer)
    assertNotContains(signed_in.get(URL), "containers")
