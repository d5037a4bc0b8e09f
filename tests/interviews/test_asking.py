"""What an interview asks, and in what order."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from pytest_django.asserts import assertContains, assertNotContains

from interviews.cvs.library import add_pasted_cv
from interviews.hints import board_with_hints
from interviews.lifecycle import start_interview
from interviews.postings.models import Posting
from skillmemory.work.chores import MAX_ATTEMPTS
from skillmemory.work.models import Work
from tests.scenes import (
    CV_TEXT,
    HTMX,
    card_for,
    interview_for,
    job,
    known,
    press,
    run_work,
    say_yes,
    tell,
)

TOOLS = ["Docker", "Kubernetes", "Terraform", "Python", "SQL", "Jira", "Tableau", "AutoCAD"]


def asked(cards):
    return [card.enquiry.lead.requirement.text for card in cards]


def test_progress_shows_until_a_worker_has_written_the_questions(signed_in):
    url = signed_in.post("/jobs/new/", {"text": "Requirements: Docker."}).url
    assertContains(signed_in.get(url, headers=HTMX), "Reading the posting")

    run_work()
    fragment = signed_in.get(url, headers=HTMX)
    assertContains(fragment, "One new question for this job")
    assertNotContains(fragment, "<html")


def test_pasting_a_job_twice_opens_one_interview(signed_in):
    first, second = (signed_in.post("/jobs/new/", {"text": "Requirements: SQL."}) for _ in "12")
    assert first.url == second.url


def test_a_posting_without_requirements_is_no_success(signed_in):
    url = signed_in.post("/jobs/new/", {"text": "Apply before Friday. Thank you!"}).url
    run_work()

    assertContains(signed_in.get(url), "No skills or requirements were found")
    assertNotContains(signed_in.get("/jobs/"), "0 of 0")


def test_a_requirement_added_by_the_person_revives_an_empty_interview(signed_in, owner):
    url = signed_in.post("/jobs/new/", {"text": "Apply before Friday. Thank you!"}).url
    run_work()
    signed_in.post(f"/jobs/{owner.postings.get().pk}/requirements/", {"skill": "Docker"})

    assertContains(signed_in.get(url), "One new question")


def test_work_that_keeps_dying_ends_in_a_failure_that_can_be_retried(signed_in, owner):
    url = signed_in.post("/jobs/new/", {"text": "Requirements: Docker."}).url
    Work.objects.update(attempts=MAX_ATTEMPTS)
    run_work()
    assertContains(signed_in.get(url), "Something went wrong while reading")

    signed_in.post("/interviews/", {"posting": Posting.objects.get().pk})
    run_work()
    assertContains(signed_in.get(url), "One new question")


def test_what_the_cv_shows_is_quoted_and_not_asked(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    interview = interview_for(owner, "Excel", "Docker")

    page = signed_in.get(f"/interviews/{interview.pk}/")
    assert asked(page.context["board"].cards) == ["Docker"]
    assertContains(page, "Built the weekly stock report in Excel.")
    assertContains(page, "1 of 2 requirements")


def test_a_new_cv_refreshes_the_gaps(owner):
    add_pasted_cv(owner, CV_TEXT)
    interview = interview_for(owner, "Excel", "Docker")
    add_pasted_cv(owner, "Ana Ruiz\nShipped three services with Docker.")

    assert asked(board_with_hints(interview).cards) == ["Excel"]


def test_a_wrong_covered_can_be_turned_into_a_question(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    interview = interview_for(owner, "Excel")
    excel = owner.postings.get().requirements.get()
    signed_in.post(f"/requirements/{excel.pk}/", {"change": "reject"})

    assert asked(board_with_hints(interview).cards) == ["Excel"]


def test_questions_fit_the_kind_of_skill_and_the_persons_language(owner):
    interview = interview_for(owner, "French", "Python")
    with translation.override("es"):
        assert card_for(interview, "French").prompt.startswith("¿Qué nivel de francés tienes?")
    assert card_for(interview, "Python").prompt.startswith("What have you built with Python?")


def test_vague_traits_are_neither_asked_nor_counted(owner):
    board = board_with_hints(interview_for(owner, "Negotiation", "Entrepreneurial mindset"))
    assert (asked(board.cards), board.coverage.total, len(board.traits)) == (["Negotiation"], 1, 1)


def test_what_could_rule_one_out_comes_first_and_soft_skills_last(owner):
    interview = interview_for(owner, "Negotiation", "SQL", "French", preferred=["Docker", "German"])
    groups = [asked(group.first) for group in board_with_hints(interview).tick_groups]

    assert groups == [["French"], ["SQL", "Docker", "German"], ["Negotiation"]]


def test_many_jobs_share_one_question_per_skill_by_demand(owner):
    jobs = [
        job(owner, "Docker", "Liderazgo"),
        job(owner, "leadership"),
        job(owner, "leading teams"),
    ]
    interview = start_interview(owner, jobs)

    first, second = board_with_hints(interview).cards
    assert (first.enquiry.skill.slug, first.wanted_by) == ("leadership", 3)
    assert second.enquiry.skill.slug == "docker"


def test_after_a_no_to_one_jobs_c1_the_others_b1_is_asked(signed_in, owner):
    interview = start_interview(owner, [job(owner, "English B1"), job(owner, "English C1")])
    press(signed_in, card_for(interview, "English"), "tick", stance="no")

    card = card_for(interview, "English")
    assert (card.question.level, card.stance) == ("b1", None)


def test_only_a_few_yeses_ask_for_a_story_and_a_no_makes_room(signed_in, owner):
    interview = interview_for(owner, *TOOLS)
    assert board_with_hints(interview).stories == []

    say_yes(interview, *reversed(TOOLS))
    assert asked(board_with_hints(interview).stories) == TOOLS[:3]

    press(signed_in, card_for(interview, "Docker"), "tick", stance="no")
    press(signed_in, card_for(interview, "AutoCAD"), "open")
    assert asked(board_with_hints(interview).stories) == [*TOOLS[1:4], "AutoCAD"]


def test_one_soft_skill_asks_for_a_story_while_concrete_ones_are_left(owner):
    interview = interview_for(owner, "Negotiation", "Leadership", preferred=TOOLS[:3])
    say_yes(interview, "Negotiation", "Leadership", *TOOLS[:3])

    assert asked(board_with_hints(interview).stories) == [*TOOLS[:2], "Negotiation"]


def test_a_or_b_is_asked_once_and_any_option_meets_it(signed_in, owner):
    interview = interview_for(owner, "Python or Java")
    (card,) = board_with_hints(interview).cards
    press(signed_in, card, "choose", option=card.enquiry.alternatives[0].requirement.pk)
    tell(interview, "Java")

    coverage = board_with_hints(interview).coverage
    assert (coverage.met, coverage.total, owner.answers.get().wording) == (1, 1, "Java")


@pytest.mark.parametrize("stance", ["no", "learning"])
def test_a_no_to_one_option_says_nothing_of_the_other_and_asks_no_more(signed_in, owner, stance):
    interview = interview_for(owner, "Python or Java")
    press(signed_in, card_for(interview, "Python"), "tick", stance=stance)

    assert [card.stance for card in board_with_hints(interview).cards] == [stance]
    assert owner.answers.get().wording == "Python"
    assert asked(board_with_hints(interview_for(owner, "Python or Java")).new) == ["Java"]


def test_each_option_keeps_its_own_draft(signed_in, owner):
    interview = interview_for(owner, "Python or Java")

    def switch(from_option):
        card = card_for(interview, from_option)
        press(signed_in, card, "choose", option=card.enquiry.alternatives[0].requirement.pk)

    press(signed_in, card_for(interview, "Python"), "draft", text="About Python")
    switch("Python")
    assert card_for(interview, "Java").draft is None
    switch("Java")
    assert card_for(interview, "Python").draft.text == "About Python"


def test_it_says_when_there_is_enough_to_apply(signed_in, owner):
    interview = interview_for(owner, "Docker", "Python", preferred=["French"])
    tell(interview, "Docker", "Ran our services in it.")
    assert not board_with_hints(interview).is_enough

    page = press(signed_in, card_for(interview, "Python"), "skip")
    assertContains(page, "That is enough to apply")


def test_finishing_twice_is_one_episode(signed_in, owner):
    interview = interview_for(owner, "Docker", title="Engineer", company="Nubla")
    for _ in range(2):
        signed_in.post(f"/interviews/{interview.pk}/finish/")

    assert owner.episodes.get(event="finished").job_names == ["Engineer · Nubla"]


def test_deleting_a_job_keeps_the_answers_given_for_it(signed_in, owner):
    tell(interview_for(owner, "Docker"), "Docker", "Kept")
    signed_in.post(f"/jobs/{owner.postings.get().pk}/delete/")

    assert not owner.interviews.exists()
    assert owner.answers.get().latest.text == "Kept"


def test_pages_make_no_more_queries_for_more_rows(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)

    def queries(skills):
        for skill in skills[::2]:
            known(owner, skill, f"A story about {skill}")
        interview = start_interview(owner, [job(owner, skill, "Excel") for skill in skills])
        counts = []
        for url in (f"/interviews/{interview.pk}/", "/jobs/", "/skills/"):
            with CaptureQueriesContext(connection) as captured:
                assert signed_in.get(url).status_code == 200
            counts.append(len(captured))
        return counts

    assert queries(TOOLS[:2]) == queries(TOOLS[2:])


def test_a_long_list_folds_away_only_what_is_not_required(owner):
    extras = ["Excel", "SAP", "Figma", "Salesforce", "Linux"]
    board = board_with_hints(interview_for(owner, *TOOLS, "French", preferred=extras))

    assert (asked(board.first_ticks), asked(board.more_ticks)) == (["French", *TOOLS], extras)


def test_a_question_mentions_the_nearest_line_of_the_cv(owner):
    add_pasted_cv(owner, "Ana Ruiz\nBuilt the sales dashboards in Tableau.")
    prompt = card_for(interview_for(owner, "Power BI"), "Power BI").prompt

    assert prompt.startswith("Your CV says “Built the sales dashboards in Tableau”.")


def test_a_doubtful_phrase_is_asked_about_only_once_the_person_adds_it(signed_in, owner):
    posting = job(owner, "Docker", "SQL")
    posting.requirements.filter(text="SQL").update(is_aside=True)
    interview = start_interview(owner, [posting])
    assert asked(board_with_hints(interview).cards) == ["Docker"]

    signed_in.post(f"/requirements/{posting.requirements.get(text='SQL').pk}/", {"change": "ask"})
    assert asked(board_with_hints(interview).cards) == ["Docker", "SQL"]


def test_everyday_office_skills_need_only_a_tick(owner):
    skills = "Microsoft Word", "Outlook", "Payroll"
    board = board_with_hints(say_yes(interview_for(owner, *skills), *skills))
    assert (len(board.new), asked(board.stories)) == (3, ["Payroll"])


def test_a_soft_skill_is_asked_without_a_level(owner):
    (card,) = board_with_hints(interview_for(owner, "Advanced negotiation skills")).cards
    assert card.question.level == ""
