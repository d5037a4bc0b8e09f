"""What the CV seems to show, and a person's corrections to what was read."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from accounts.tokens import issue_token
from interviews import corrections
from interviews.board import board_of
from interviews.cvs.library import add_pasted_cv, delete_cv
from interviews.evidence import lines_to_offer
from interviews.gaps import fits
from interviews.lifecycle import start_interview
from interviews.models import Evidence
from interviews.ranking.refreshing import fresh_tallies
from skillmemory.answers import forget
from tests.conftest import client_for
from tests.curating import make_curator
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, seems_shown
from tests.tabs import Tab

LINE = "Built the weekly stock report in Excel."


@pytest.fixture(autouse=True)
def cv(owner):
    return add_pasted_cv(owner, CV_TEXT)


@pytest.fixture
def call(owner, client):
    headers = {"Authorization": f"Bearer {issue_token(owner, 'script')}"}
    return lambda method, path, **body: getattr(client, method)(
        f"/api/v1/{path}", body, content_type="application/json", headers=headers
    )


def tab_on(interview):
    return Tab(client_for(interview.owner), f"/interviews/{interview.pk}/")


def met(owner):
    """By the pages and by the ranking, which must agree."""
    postings = owner.postings.order_by("pk")
    counted = [tally.met for tally in fresh_tallies(owner, postings)]
    assert counted == [fit.coverage.met for fit in fits(owner, list(postings))]
    return counted


def wanted(posting, wording):
    return posting.requirements.get(text=wording)


def test_one_tap_confirms_what_is_likely_and_asks_for_no_story(owner):
    interview = interview_for(owner, "Docker", "Payroll", "SAP")
    seems_shown(owner, LINE, "Docker", "Payroll")
    tab = tab_on(interview)
    assert "Your CV seems to show these" in tab.text
    assert "One new question" in tab.text
    assert (met(owner), owner.answers.count()) == ([0], 0)

    tab.press("Yes, I have these 2")

    assert (met(owner), board_of(interview).stories) == ([2], [])
    assert {(a.latest.stance, a.latest.text) for a in owner.answers.all()} == {("yes", "")}


def test_the_tap_also_confirms_what_an_offer_stands_for(owner):
    interview = interview_for(owner, "Leadership", "People management")
    seems_shown(owner, LINE, "People management")

    tab_on(interview).press("Yes, I have this")

    assert (owner.answers.count(), board_of(interview).is_enough) == (2, True)


def test_an_unticked_one_is_a_question_and_another_tab_cannot_confirm_it(owner):
    interview = interview_for(owner, "Docker", "Payroll")
    seems_shown(owner, LINE, "Docker", "Payroll")
    first, second = tab_on(interview), tab_on(interview)

    first.click(first.page.xpath("//button[@role='checkbox']")[0])
    seems_shown(owner, LINE, "Docker")
    second.press("Yes, I have these 2")

    assert [answer.wording for answer in owner.answers.all()] == ["Payroll"]
    assert [card.enquiry.skill.name for card in board_of(interview).to_tick] == ["Docker"]


def test_only_the_unticked_line_is_not_offered_again(owner, signed_in):
    posting = job(owner, "Docker")
    seems_shown(owner, LINE, "Docker")
    assertContains(signed_in.get(f"/jobs/{posting.pk}/"), "Your CV seems to show these")
    signed_in.post(f"/requirements/{wanted(posting, 'Docker').pk}/", {"change": "reject"})

    later = interview_for(owner, "Docker", "SAP")
    seems_shown(owner, LINE, "Docker", "SAP")
    assert [card.enquiry.skill.name for card in board_of(later).likely] == ["SAP"]
    seems_shown(owner, "Gave customer service at the counter.", "Docker")
    assert len(board_of(later).likely) == 2


def test_what_the_person_has_denied_is_never_likely(owner):
    known(owner, "Docker", stance="no")
    interview = interview_for(owner, "Docker")
    seems_shown(owner, LINE, "Docker")

    assert not board_of(interview).likely


def test_the_api_confirms_and_denies_what_is_likely(owner, call):
    interview = interview_for(owner, "Docker", "Payroll", "SAP")
    seems_shown(owner, LINE, "Docker", "Payroll")
    asked = call("get", f"interviews/{interview.pk}").json()["questions"]
    assert [q["likely"] for q in asked] == [{"evidence": LINE}, {"evidence": LINE}, None]

    call("delete", f"questions/{asked[0]['id']}/likely")
    call("post", f"interviews/{interview.pk}/likely", question_ids=[q["id"] for q in asked])

    assert [answer.wording for answer in owner.answers.all()] == ["Payroll"]


def test_a_line_that_is_pointed_at_covers_the_skill_in_every_job_until_undone(owner):
    job(owner, "Sales reporting")
    interview = interview_for(owner, "Sales reporting", "Docker")
    assert met(owner) == [0, 0]
    tab = tab_on(interview)

    tab.open(tab.page.xpath("//a[. = 'My CV shows this']/@href")[0])
    tab.press(LINE)
    job(owner, "informes de ventas")
    assert (met(owner), owner.answers.count()) == ([1, 1, 1], 0)

    tab.press("Undo")
    assert met(owner) == [0, 0, 0]


def test_it_holds_while_a_cv_has_the_line_and_goes_with_the_last_one(owner, cv):
    corrections.point_at(wanted(job(owner, "Docker"), "Docker"), LINE)
    reworded = add_pasted_cv(owner, CV_TEXT.replace(f"- {LINE}", f"• {LINE[:-1]}"))
    delete_cv(cv)
    assert met(owner) == [1]

    add_pasted_cv(owner, CV_TEXT.replace("weekly", "daily"))
    assert met(owner) == [0]
    delete_cv(reworded)
    assert not owner.line_rulings.exists()


def test_a_line_says_nothing_of_a_higher_level_nor_outlives_a_forget(owner):
    corrections.point_at(wanted(job(owner, "French B2"), "French"), LINE)
    job(owner, "French B1"), job(owner, "French C1")
    assert met(owner) == [1, 1, 0]

    forget(known(owner, "French", stance="learning"))
    assert met(owner) == [0, 0, 0]


def test_a_line_pointed_at_for_a_lower_level_is_not_offered_for_a_higher_one(owner):
    corrections.point_at(wanted(job(owner, "French B1"), "French"), LINE)
    interview = interview_for(owner, "French C1")
    fits(owner, list(interview.postings.all()))
    assert Evidence.objects.filter(covers=False).update(is_likely=True, line=LINE)

    assert not board_of(interview).likely


def test_an_unticked_line_is_no_longer_among_the_closest(owner, cv):
    row = wanted(job(owner, "Sales reporting"), "Sales reporting")
    assert LINE in lines_to_offer(row, cv)[0]

    corrections.deny_line(row, LINE)
    assert [LINE in lines for lines in lines_to_offer(row, cv)] == [False, True]


def test_a_bare_yes_is_not_offered_as_the_same_as_another_known_skill(owner):
    known(owner, "MySQL", text="")
    assert "Same skill" not in tab_on(interview_for(owner, "PostgreSQL")).text


def test_a_verdict_stored_by_a_page_that_raced_the_pointing_is_made_again(owner):
    posting = job(owner, "Docker")
    fits(owner, [posting])
    old = Evidence.objects.get()
    corrections.point_at(wanted(posting, "Docker"), LINE)
    old.save()

    assert fits(owner, [posting])[0].coverage.met == 1


def test_the_api_points_only_at_a_line_of_the_cv(owner, call):
    path = f"questions/{interview_for(owner, 'Sales reporting').questions.get().pk}/cv-line"
    lines = call("get", path).json()
    assert LINE in lines["guesses"]
    assert "Ana Ruiz" in lines["others"]
    assert len(lines["guesses"] + lines["others"]) == 6

    refused = call("put", path, text="Ran Docker in production.")
    assertContains(refused, "not in your current CV", status_code=422)
    call("put", path, text=LINE)
    assert met(owner) == [1]
    call("delete", path)
    assert met(owner) == [0]


def test_not_a_requirement_holds_for_all_the_interviews_jobs_and_loses_no_draft(owner):
    jobs = [job(owner, "Docker", "SAP"), job(owner, "Docker"), job(owner, "Docker", "SQL")]
    tab = tab_on(start_interview(owner, jobs[:2]))
    tab.press("Add a story")
    tab.type(tab.box("Docker"), "Half a thought")

    tab.press("Not a requirement", within="Docker")
    assert [fit.coverage.total for fit in fits(owner, jobs)] == [1, 0, 2]
    assert "Half a thought" in tab.text

    tab.press("Undo")
    assert [fit.coverage.total for fit in fits(owner, jobs)] == [2, 1, 2]


def test_the_api_dismisses_and_restores(owner, call):
    interview = interview_for(owner, "Docker", "SAP")
    path = f"questions/{card_for(interview, 'Docker').question.pk}/dismissal"

    for method, count, dismissed in (("put", 1, ["Docker"]), ("delete", 2, [])):
        call(method, path)
        seen = call("get", f"interviews/{interview.pk}").json()
        assert (len(seen["questions"]), seen["dismissed"]) == (count, dismissed)


def test_curators_see_counts_once_three_people_agree_and_never_a_line(owner):
    curator = client_for(make_curator())
    for number in range(3):
        assertNotContains(curator.get("/admin/taxonomy/skill/misreadings/"), "Docker")
        person = User.objects.create_user(f"person{number}@example.com")
        add_pasted_cv(person, CV_TEXT)
        for _ in range(2):
            interview = interview_for(person, "Docker", "marquetry")
            posting = interview.postings.get()
            corrections.point_at(wanted(posting, "Docker"), LINE)
            posting.conditions.create(kind="years", text="our 30 years", is_dismissed=True)
            corrections.set_dismissed(interview, wanted(posting, "marquetry").skill_id, True)

    page = curator.get("/admin/taxonomy/skill/misreadings/")
    assert [(m.fault, m.name, m.people) for m in page.context["page"]] == [
        ("shown", "Docker", 3),
        ("no_requirement", "marquetry", 3),
        ("no_requirement", "our 30 years", 3),
    ]
    assertNotContains(page, "stock report")
