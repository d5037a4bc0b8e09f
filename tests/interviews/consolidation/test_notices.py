import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from accounts.refusals import Refusal
from interviews.consolidation import consolidate
from skillmemory.answers import forget
from skillmemory.graph.notices import open_notices, own_notice, respond
from tests.interviews.consolidation.scenes import DOCKER_STORY, age, stored
from tests.scenes import card_for, interview_for, job, known, press, tell


def noticed(owner):
    consolidate(owner)
    return [(notice.kind, notice.revision.answer.wording) for notice in open_notices(owner)]


@pytest.mark.parametrize(
    ("denied", "stance", "story", "clashes"),
    [
        ("Docker", "no", DOCKER_STORY, True),
        ("Docker", "learning", "Desplegué el servicio con Docker.", True),
        ("Docker", "yes", DOCKER_STORY, False),
        ("Docker", "no", "I deployed it by hand, without Docker.", False),
        ("Docker", "no", "My colleague set up Docker and I wrote the tests.", False),
        ("Docker", "no", "Nunca he usado Docker.", False),
        ("Advanced Excel", "no", "I kept the list in Excel.", False),
        ("Basic Excel", "no", "I kept the list in Excel.", True),
        ("English C1", "no", "I wrote the manual in English.", False),
        ("English B2", "no", "I have C1 English and wrote the manual.", True),
        ("Plimsor", "no", "I planned the rota in Plimsor.", True),
    ],
)
def test_a_story_contradicts_a_no_only_at_its_level(owner, denied, stance, story, clashes):
    known(owner, denied, stance=stance)
    known(owner, "Python", story)

    assert noticed(owner) == ([("contradiction", denied)] if clashes else [])


@pytest.fixture
def clash(owner):
    known(owner, "Docker", "Never needed it.", stance="no")
    known(owner, "Python", DOCKER_STORY)
    consolidate(owner)
    return open_notices(owner).get()


def test_a_contradiction_cites_both_texts_and_is_its_owners_alone(clash, outsider):
    assert (clash.revision.text, clash.story.text) == ("Never needed it.", DOCKER_STORY)
    assert not open_notices(outsider)
    with pytest.raises(Http404):
        own_notice(outsider, clash.pk)
    with pytest.raises(Refusal):
        respond(clash, "perhaps")


@pytest.mark.parametrize("changed", ["Docker", "Python"])
def test_changing_either_answer_closes_a_contradiction_at_once(owner, clash, changed):
    known(owner, changed, "I use it daily.")

    assert not open_notices(owner)
    consolidate(owner)
    assert not owner.notices.exists()


@pytest.mark.parametrize("side", ["revision", "story"])
def test_forgetting_either_answer_removes_a_contradiction(owner, clash, side):
    forget(getattr(clash, side).answer)
    assert not owner.notices.exists()


def test_a_dismissal_holds_until_either_side_changes(owner, clash):
    respond(clash, "dismissed")
    assert noticed(owner) == []
    assert card_for(interview_for(owner, "Docker"), "Docker").contradictions == []

    known(owner, "Python", f"{DOCKER_STORY} It took a week.")
    assert noticed(owner) == [("contradiction", "Docker")]


def test_a_card_shows_a_contradiction_before_any_worker_has_run(signed_in, owner):
    interview = interview_for(owner, "Docker", "Python")
    tell(interview, "Docker", stance="no")
    page = press(signed_in, card_for(interview, "Python"), "answer", text=DOCKER_STORY)

    assertContains(page, "You said “Not yet” to Docker, but your answer on Python shows it.", 2)


def test_a_skill_that_is_not_asked_again_shows_its_contradiction(signed_in, owner, clash):
    page = signed_in.get(f"/interviews/{interview_for(owner, 'Docker', 'Welding').pk}/")
    assertContains(page, "but your answer on Python shows it.")


def test_more_notices_and_stories_cost_an_interview_no_more_queries(signed_in, owner):
    def queries(*pairs):
        for denied, told in pairs:
            known(owner, denied, stance="no")
            known(owner, told, f"I used {denied} and Jira.")
        interview = interview_for(owner, "Jira", *(skill for pair in pairs for skill in pair))
        with CaptureQueriesContext(connection) as captured:
            page = signed_in.get(f"/interviews/{interview.pk}/")
        assertContains(page, "shows it.", 2 * len(pairs))
        return len(captured)

    job(owner, "Jira")
    few = queries(("Docker", "Payroll"))
    assert queries(("Trello", "Welding"), ("Tableau", "Negotiation")) == few


def test_still_true_changes_no_answer_and_holds_for_a_year(owner):
    known(owner, "Leadership", "I led six people.")
    age(owner.answers, "updated_at", 364)
    assert noticed(owner) == []
    age(owner.answers, "updated_at", 2)
    assert noticed(owner) == [("old", "Leadership")]

    before = stored("skillmemory")
    respond(open_notices(owner).get(), "still_true")
    assert noticed(owner) == []
    assert stored("skillmemory") == before

    age(owner.notices, "responded_at", 366)
    assert noticed(owner) == [("old", "Leadership")]


def test_confirming_an_old_answer_on_its_card_says_that_it_is_still_true(signed_in, owner):
    known(owner, "Leadership", "I led six people.")
    age(owner.answers, "updated_at", 400)
    consolidate(owner)
    interview = interview_for(owner, "Leadership")
    assertContains(signed_in.get(f"/interviews/{interview.pk}/"), "Is it still true?")

    page = press(signed_in, card_for(interview, "Leadership"), "answer")
    assertNotContains(page, "Is it still true?")
    assert noticed(owner) == []
    assert not card_for(interview_for(owner, "Liderazgo"), "Liderazgo").is_old
