import pytest
from pytest_django.asserts import assertContains

from interviews.board import board_of
from interviews.conditions import check_conditions, reply_to
from interviews.cvs.library import add_pasted_cv
from interviews.lifecycle import start_interview
from interviews.postings.intake import edit_posting
from tests.scenes import CV_TEXT, HTMX, job, run_work


def check(owner, condition):
    (checked,) = check_conditions(owner, [job(owner, condition, "Docker")])
    return checked


def test_years_are_checked_against_role_dates_and_never_become_a_question(owner):
    add_pasted_cv(owner, CV_TEXT)
    posting = job(owner, "At least 3 years of experience", "Docker")

    assert [checked.is_met for checked in check_conditions(owner, [posting])] == [True]
    assert [
        card.question.wording for card in board_of(start_interview(owner, [posting])).cards
    ] == ["Docker"]


def test_a_reply_is_given_once_and_holds_in_other_wordings(owner, outsider):
    unsure = check(owner, "5 years of experience in payroll")
    assert unsure.is_met is None
    reply_to(unsure.condition, is_met=True)

    assert check(owner, "3 años de experiencia en nóminas").is_met is True
    assert check(owner, "8 years of experience in payroll").is_met is None
    assert check(owner, "3 years of experience in welding").is_met is None
    assert check(outsider, "5 years of experience in payroll").is_met is None


def test_the_newest_reply_wins(owner):
    reply_to(check(owner, "5 years of experience").condition, is_met=True)
    reply_to(check(owner, "3 years of experience").condition, is_met=False)

    assert check(owner, "5 years of experience").is_met is False


def test_a_reply_in_the_interview_shows_the_interview_again(signed_in, owner):
    posting = job(owner, "Bachelor's degree", "Docker")
    form = {"met": "yes", "interview": start_interview(owner, [posting]).pk}

    page = signed_in.post(f"/conditions/{posting.conditions.get().pk}/", form, headers=HTMX)
    assertContains(page, "You meet it")
    assertContains(page, "One new question")


@pytest.mark.parametrize(
    ("lacked", "wanted"),
    [
        ("Vocational diploma", "University degree"),
        ("FP de grado superior", "Titulación universitaria"),
        ("Ciclo formativo de grado medio", "Grado universitario"),
    ],
)
def test_a_no_to_vocational_training_says_nothing_of_a_degree(owner, lacked, wanted):
    reply_to(check(owner, lacked).condition, is_met=False)
    assert check(owner, wanted).is_met is None

    add_pasted_cv(owner, f"{CV_TEXT}\nEducation\nBachelor's degree in Economics, Orbe, 2017")
    assert [check(owner, text).is_met for text in (wanted, lacked)] == [True, False]


def test_a_no_to_vocational_training_and_a_yes_to_a_degree_both_stand(owner):
    reply_to(check(owner, "University degree").condition, is_met=True)
    reply_to(check(owner, "Vocational diploma").condition, is_met=False)

    held = [check(owner, text).is_met for text in ("Bachelor's degree", "Vocational diploma")]
    assert held == [True, False]


def test_a_dismissed_condition_stays_so_through_an_edit_and_can_be_restored(signed_in, owner):
    posting = job(owner, "Night shifts", "Docker")
    signed_in.post(f"/conditions/{posting.conditions.get().pk}/", {"change": "dismiss"})
    edit_posting(posting, f"Join us.\n{posting.text}", posting.title, "")
    run_work()
    assert check_conditions(owner, [posting]) == []
    assert not owner.condition_replies.exists()
    assertContains(signed_in.get(f"/jobs/{posting.pk}/"), 'value="restore"')

    signed_in.post(f"/conditions/{posting.conditions.get().pk}/", {"change": "restore"})
    assert [checked.is_met for checked in check_conditions(owner, [posting])] == [None]
