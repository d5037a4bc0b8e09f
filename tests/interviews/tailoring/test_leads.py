import pytest

from interviews.tailoring.composing.brief import brief_for
from interviews.tailoring.leads import leads_for
from tests.conftest import client_for
from tests.interviews.tailoring.scenes import bullets, skills, tailor, told
from tests.scenes import known

STORY = "Planned the sprints of four people in Jira"


def use(client, tailored, lead):
    return client.post(f"/jobs/{tailored.posting_id}/cv/leads/", {"lead": lead.key})


def test_a_story_about_another_skill_reaches_the_cv_only_once_confirmed(signed_in, owner, cv):
    first = told(owner, "Leadership", STORY)
    tailored = tailor(owner, "Jira")
    assert "Use it for Jira" in signed_in.get(f"/jobs/{tailored.posting_id}/cv/").text
    assert STORY not in bullets(tailored)
    assert "Jira" not in skills(tailored)
    use(signed_in, tailored, *leads_for(brief_for(tailored)))
    assert STORY in bullets(tailored)
    assert "Jira" in skills(tailored)
    assert first.offshoots.get().wording == "Jira"
    assert leads_for(brief_for(tailored)) == []


def test_a_tick_is_offered_the_story_and_a_no_is_not(owner, cv):
    told(owner, "Leadership", STORY)
    tailored = tailor(owner, "Jira")
    known(owner, "Jira")
    assert len(leads_for(brief_for(tailored))) == 1
    known(owner, "Jira", stance="no")
    assert leads_for(brief_for(tailored)) == []


def test_words_that_the_person_did_not_see_are_not_confirmed(signed_in, owner, outsider, cv):
    told(owner, "Leadership", STORY)
    tailored = tailor(owner, "Jira")
    (lead,) = leads_for(brief_for(tailored))
    assert use(client_for(outsider), tailored, lead).status_code == 404
    told(owner, "Leadership", f"{STORY} and Trello")
    assert "has changed" in use(signed_in, tailored, lead).text
    assert owner.answers.count() == 1


@pytest.mark.parametrize(
    "story",
    [
        "I ship with Docker. I want to learn Kubernetes",
        "Monté los contenedores y me gustaría aprender Kubernetes",
        "I built the images. I am hoping to get into Kubernetes next year",
        "Built the images, Kubernetes (no experience yet)",
    ],
)
def test_a_skill_that_is_only_wished_for_is_not_offered(owner, cv, story):
    told(owner, "Docker", story)
    assert leads_for(brief_for(tailor(owner, "Kubernetes"))) == []
