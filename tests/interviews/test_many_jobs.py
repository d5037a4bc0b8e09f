"""One interview for many jobs."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from accounts.tokens import issue_token
from interviews import board as boards
from interviews.cvs.library import add_pasted_cv
from interviews.hints import board_with_hints
from interviews.lifecycle import start_interview
from interviews.postings.models import Posting
from tests.scenes import CV_TEXT, HTMX, card_for, job, known, press, tell

TOOLS = ["Docker", "Kubernetes", "Terraform", "Python", "SQL", "Jira", "Tableau", "AutoCAD"]


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(boards, "TICKS_PER_PAGE", 2)
    monkeypatch.setattr(boards, "MOST_REMEMBERED_CARDS", 1)


def demands(interview):
    cards = board_with_hints(interview).cards
    return [(c.enquiry.skill.name, str(c.demand), c.demand.others) for c in cards]


def page_of(client, interview, query=""):
    return client.get(f"/interviews/{interview.pk}/{query}")


def ticks(page):
    return [card.enquiry.skill.name for card in page.context["board"].first_ticks]


def test_each_skill_says_how_many_jobs_require_it_on_the_page_and_in_the_api(signed_in, owner):
    jobs = [
        job(owner, "SQL", preferred=["Jira", "Docker"]),
        job(owner, "Docker", preferred=["Jira"]),
        job(owner, "Docker"),
    ]
    interview = start_interview(owner, jobs)
    token = {"Authorization": f"Bearer {issue_token(owner, 'mine')}"}
    by_api = signed_in.get(f"/api/v1/interviews/{interview.pk}", headers=token).json()["questions"]

    assert demands(interview) == [
        ("Docker", "Required by 2 of your 3 jobs", 1),
        ("SQL", "Required by 1 of your 3 jobs", 0),
        ("Jira", "Preferred by 2 of your 3 jobs", 0),
    ]
    assert [(q["skill"], q["required_by"], len(q["posting_ids"])) for q in by_api] == [
        ("Docker", 2, 3),
        ("SQL", 1, 1),
        ("Jira", 0, 2),
    ]
    assertContains(page_of(signed_in, interview), "Required by 2 of your 3 jobs")
    assertContains(page_of(signed_in, interview), "<span>Job 1</span> (Preferred)")


def test_a_job_that_takes_another_skill_which_the_person_has_is_not_counted(owner):
    known(owner, "Java")
    interview = start_interview(owner, [job(owner, "Python or Java"), job(owner, "Python")])

    assert ("Python", "Required by 1 of your 2 jobs", 0) in demands(interview)


def test_a_choice_goes_to_the_option_that_helps_most_and_stays_there(owner):
    jobs = [job(owner, "Java or Python"), job(owner, "Python"), job(owner, preferred=["Java"])]
    interview = start_interview(owner, jobs)

    assert demands(interview)[0] == ("Python", "Required by 2 of your 3 jobs", 0)


def test_one_yes_answers_every_level_and_language_and_moves_every_job(signed_in, owner):
    interview = start_interview(owner, [job(owner, "Inglés B1"), job(owner, "English C1")])
    (card,) = board_with_hints(interview).cards
    assert card.question.level == "c1"

    assertContains(press(signed_in, card, "tick", stance="yes"), ">1/1<", count=2)


@pytest.mark.parametrize(
    ("wordings", "chosen", "met"),
    [
        (["English C1", "English B2", "English B1"], 1, [0, 0, 1]),
        (["English C1", "English B2", "English B1"], 0, [0, 1, 1]),
        (["Advanced Excel", "Excel"], 0, [0, 1]),
    ],
)
def test_a_lower_level_settles_every_job_in_one_tap(signed_in, owner, wordings, chosen, met):
    interview = start_interview(owner, [job(owner, wording) for wording in wordings])
    (card,) = board_with_hints(interview).cards
    press(signed_in, card, "tick", stance="yes", lower=card.enquiry.lower_levels[chosen].pk)

    board = board_with_hints(interview)
    assert [(f.coverage.met, f.coverage.open) for f in board.fits[::-1]] == [(n, 0) for n in met]
    assert ([card.stance for card in board.new], owner.answers.get().usage_count) == (["yes"], 1)


def test_a_long_list_is_paged_and_a_tick_stays_on_its_page(signed_in, owner, short_pages):
    interview = start_interview(owner, [job(owner, *TOOLS[:5]), job(owner, *TOOLS[:2])])
    url = f"/questions/{card_for(interview, 'Terraform').question.pk}/tick/"
    here = f"http://testserver/interviews/{interview.pk}/?page=2"
    with_script = signed_in.post(url, {"stance": "no"}, headers=HTMX | {"HX-Current-URL": here})
    url = f"/questions/{card_for(interview, 'Python').question.pk}/tick/"
    without = signed_in.post(url, {"stance": "no"}, headers={"Referer": here})

    assert ticks(page_of(signed_in, interview, "?page=%00junk&conditions=-1")) == TOOLS[:2]
    assert ticks(with_script) == TOOLS[2:4]
    assert "?page=2#" in without.url


def test_the_first_page_and_the_stories_are_enough_to_apply(signed_in, owner, short_pages):
    certain = ["Microsoft Word", "Outlook", "French", "German"]
    interview = start_interview(owner, [job(owner, *certain), job(owner, *certain[:2])])
    tell(interview, "Microsoft Word")
    assertNotContains(page_of(signed_in, interview), "That is enough to apply")

    tell(interview, "Outlook", stance="no")
    assertContains(page_of(signed_in, interview), "You have answered the 2 skills that help most")
    assertContains(page_of(signed_in, interview), "every required skill answered: 1 of 2")


def test_many_remembered_answers_are_listed_in_brief_until_one_is_edited(
    signed_in, owner, short_pages
):
    for skill in TOOLS[:3]:
        known(owner, skill, f"A story about {skill}")
    interview = start_interview(owner, [job(owner, *TOOLS[:3]), job(owner, "Docker")])
    page = page_of(signed_in, interview)
    assertContains(page, "<textarea", count=1)
    assertContains(page, '<p class="quote">A story about Terraform</p>')

    assertContains(press(signed_in, card_for(interview, "Terraform"), "open"), "<textarea", count=2)


def test_a_job_without_text_is_named_as_left_out(signed_in, owner):
    empty = owner.postings.create(title="Baker", status=Posting.Status.NEEDS_TEXT)
    page = page_of(signed_in, start_interview(owner, [job(owner, "SQL"), empty]))

    assertContains(page, "One job is left out")
    assertContains(page, "Baker</a>: Needs text")


def test_starting_and_ticking_make_no_more_queries_for_more_jobs(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)

    def queries(skills):
        jobs = [job(owner, skill, "Excel", "3 years of experience") for skill in skills]
        with CaptureQueriesContext(connection) as starting:
            interview = start_interview(owner, jobs)
        card = card_for(interview, skills[0])
        with CaptureQueriesContext(connection) as ticking:
            assert press(signed_in, card, "tick", stance="no").status_code == 200
        return len(starting), len(ticking)

    known(owner, "Welding")  # An empty memory is not searched for answers that carry.
    assert queries(TOOLS[:2]) == queries(TOOLS[2:])
