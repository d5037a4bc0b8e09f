"""One question for a topic, and for a skill with those that it implies."""

from accounts.tokens import issue_token
from interviews.board import board_of
from interviews.lifecycle import start_interview
from tests.scenes import card_for, interview_for, job, known, press
from tests.tabs import Tab

LEADING = ["Leadership", "People management", "Staff supervision"]


def asked(interview):
    return {
        card.enquiry.lead.requirement.text: card.enquiry.other_wordings
        for card in board_of(interview).to_tick
        if not card.stance
    }


def test_a_topic_is_one_question_which_names_the_rest(owner, signed_in):
    interview = interview_for(owner, *LEADING)
    headers = {"Authorization": f"Bearer {issue_token(owner, 'script')}"}

    (question,) = signed_in.get(f"/api/v1/interviews/{interview.pk}", headers=headers).json()[
        "questions"
    ]
    assert [question["wording"], *question["other_wordings"]] == LEADING
    assert "“People management”" in Tab(signed_in, f"/interviews/{interview.pk}/").text

    press(signed_in, card_for(interview, "Leadership"), "tick", stance="yes")
    assert (asked(interview), board_of(interview).coverage.met) == ({}, 3)


def test_its_skills_can_be_asked_separately(owner, signed_in):
    interview = interview_for(owner, *LEADING)
    press(signed_in, card_for(interview, "Leadership"), "separate")

    assert asked(interview) == {wording: [] for wording in LEADING}


def test_one_tap_confirms_all_that_a_remembered_card_stands_for(owner, signed_in):
    known(owner, "Leadership", "I led five people.")
    interview = interview_for(owner, *LEADING)
    assert len(board_of(interview).remembered) == 1

    Tab(signed_in, f"/interviews/{interview.pk}/").press("Confirm all")

    assert not board_of(interview).unconfirmed
    assert sorted(a.latest.text for a in owner.answers.all()) == ["", "", "I led five people."]


def test_the_broader_skill_is_asked_only_after_a_no_to_the_narrower(owner, signed_in):
    interview = interview_for(owner, "Python", "Django", "Flask")
    assert asked(interview) == {"Django": ["Python"], "Flask": []}

    press(signed_in, card_for(interview, "Django"), "tick", stance="no")
    assert asked(interview) == {"Python": [], "Flask": []}


def test_a_skill_never_hides_behind_one_that_matters_less(owner):
    by_importance = interview_for(owner, "Python", preferred=["Django"])
    by_jobs = start_interview(owner, [job(owner, "Python", "Django"), job(owner, "Python")])

    assert asked(by_importance) == asked(by_jobs) == {"Python": [], "Django": []}
