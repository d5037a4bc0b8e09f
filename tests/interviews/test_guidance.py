"""What keeps an interview short and its next step plain on a phone."""

from types import SimpleNamespace

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from interviews.board import board_of
from interviews.templatetags.guidance import next_step
from interviews.templatetags.quotes import marked_excerpt
from tests.scenes import HTMX, card_for, interview_for, press


def step_of(interview):
    step = next_step(board_of(interview))
    return step and step.label


def test_the_next_step_follows_the_interview_to_its_end(owner, signed_in):
    skills = ["Docker", "Kubernetes", "Terraform", "Jira"]
    interview = interview_for(owner, *skills)
    assert step_of(interview) == "4 to tick"

    for skill, stance in zip(skills, ["yes", "no", "no", "no"], strict=True):
        press(signed_in, card_for(interview, skill), "tick", stance=stance)
    assert step_of(interview) == "1 story to tell"

    press(signed_in, card_for(interview, "Docker"), "skip")
    assert step_of(interview) is None
    page = signed_in.get(f"/interviews/{interview.pk}/")
    assertContains(page, 'href="#enough"')
    assertContains(page, 'id="enough"')

    assert step_of(interview_for(owner, "Docker")) == "1 to confirm"


def test_a_licence_is_not_learnt_and_has_no_story(owner, signed_in):
    interview = interview_for(owner, "Forklift certification")
    page = signed_in.get(f"/interviews/{interview.pk}/")

    assertContains(page, "Getting it")
    assertContains(page, "Add details")
    assertNotContains(page, "Add a story")


def test_a_misread_phrase_is_dismissed_without_leaving_the_interview(owner, signed_in):
    interview = interview_for(owner, "Docker", "Jira", "Terraform", "marquetry")
    assertContains(signed_in.get(f"/interviews/{interview.pk}/"), "Not a requirement", count=4)

    wanted = card_for(interview, "marquetry").enquiry.lead.requirement
    asked = {"change": "dismiss", "interview": interview.pk}
    page = signed_in.post(reverse("change_requirement", args=[wanted.pk]), asked, headers=HTMX)

    assertContains(page, "3 new questions")
    assert not owner.answers.exists()


def test_a_dismissal_shows_nobody_elses_interview(owner, outsider, signed_in):
    wanted = card_for(interview_for(owner, "Docker"), "Docker").enquiry.lead.requirement
    asked = {"change": "dismiss", "interview": interview_for(outsider, "Jira").pk}
    page = signed_in.post(reverse("change_requirement", args=[wanted.pk]), asked, headers=HTMX)

    assert page.status_code == 404


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("Use <b> & SQL.", "Use &lt;b&gt; &amp; <mark>SQL</mark>."),
        ("1 2 3 4 5 6 7 SQL, 1 2 3 4 5 6 7", "…2 3 4 5 6 7 <mark>SQL</mark>, 1 2 3 4 5 6…"),
        ("MySQL", "MySQL"),
    ],
)
def test_an_excerpt_keeps_a_few_words_around_the_skill(quote, shown):
    assert marked_excerpt(SimpleNamespace(text="SQL", quote=quote)) == shown
