import pytest
from pytest_django.asserts import assertContains, assertNotContains

from interviews.api import _describe
from interviews.cards import StoryTie
from interviews.consolidation import consolidate
from interviews.consolidation.noticing import NEWEST_READ_AT_ONCE
from skillmemory.answers import forget
from tests.interviews.consolidation.scenes import JIRA_STORY
from tests.scenes import card_for, interview_for, known, press


@pytest.fixture(params=["before the worker", "after the worker"])
def offered(request, owner):
    def offered(wording):
        if request.param == "after the worker":
            consolidate(owner)
        card = card_for(interview_for(owner, wording), wording)
        return [s.answer.wording for s in card.suggestions if s.tie == StoryTie.SHOWS]

    return offered


def test_a_story_that_mentions_a_gap_is_offered_and_never_prefilled(signed_in, owner):
    story = known(owner, "Leadership", JIRA_STORY)
    consolidate(owner)
    interview = interview_for(owner, "Jira")
    page = signed_in.get(f"/interviews/{interview.pk}/")
    assertContains(page, "Your story on <strong>Leadership</strong> also shows Jira")
    assertNotContains(page, "Same skill")

    (question,) = _describe(interview).questions
    assert question.prefill is None
    assert [(s.text, s.reason) for s in question.suggestions] == [
        (JIRA_STORY, "whose story also shows this skill")
    ]

    press(signed_in, card_for(interview, "Jira"), "start-from", answer=story.pk)
    assert card_for(interview, "Jira").draft.text == JIRA_STORY
    assert owner.answers.count() == 1


def test_only_what_the_person_claims_is_offered(owner, outsider, offered):
    known(outsider, "Negotiation", JIRA_STORY)
    known(owner, "Liderazgo", "Dirigí a seis personas y organicé las tareas con Jira.")
    known(owner, "Payroll", "I ran payroll on paper. I never used Jira.")
    known(owner, "Welding", "I would like to learn Jira.")
    known(owner, "Docker", "I only know Jira.", stance="no")

    assert offered("Jira") == ["Liderazgo"]


def test_a_story_told_for_several_skills_is_offered_once(owner, offered):
    for skill in ("Leadership", "Negotiation"):
        known(owner, skill, JIRA_STORY)

    assert offered("Jira") == ["Leadership"]


def test_a_tool_that_the_taxonomy_lacks_is_found_in_an_earlier_story(owner, offered):
    known(owner, "Leadership", "I planned the rota in Plimsor.")
    known(owner, "Negotiation", "I never used Plimsor.")

    assert offered("Plimsor") == ["Leadership"]


def test_a_story_is_found_behind_many_newer_ones(owner, offered):
    known(owner, "Leadership", JIRA_STORY)
    for number in range(NEWEST_READ_AT_ONCE):
        known(owner, f"Quandrel {'abcdefgh'[number] * 4}", "I did it daily.")

    assert offered("Jira") == ["Leadership"]


def test_a_story_is_withdrawn_as_soon_as_it_is_edited_or_forgotten(owner):
    known(owner, "Leadership", JIRA_STORY)
    other = known(owner, "Negotiation", "I tracked each offer in Jira.")
    consolidate(owner)
    known(owner, "Leadership", "I led six people.")
    forget(other)

    assert card_for(interview_for(owner, "Jira"), "Jira").suggestions == []
