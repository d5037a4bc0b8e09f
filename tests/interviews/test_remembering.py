"""What one interview learns, the next already knows."""

import pytest
from django.utils import formats, timezone
from pytest_django.asserts import assertContains, assertNotContains

from interviews.cvs.library import add_pasted_cv
from interviews.hints import board_with_hints
from interviews.lifecycle import start_interview
from skillmemory.work.models import Work
from tests.scenes import CV_TEXT, HTMX, card_for, interview_for, job, known, press, tell

RECOVERED = "Recovered from your history"


def page_of(client, interview):
    return client.get(f"/interviews/{interview.pk}/")


def test_an_answer_outlives_a_new_cv_and_returns_with_its_date_and_origin(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    first = interview_for(owner, "Liderazgo", title="Jefa de turno", company="Brisa")
    tell(first, "Liderazgo", "Dirigí a cinco personas.")
    add_pasted_cv(owner, "Ana Ruiz\nCook at Almendro.")

    page = page_of(signed_in, interview_for(owner, "team leadership"))
    assertContains(page, RECOVERED)
    assertContains(page, "Dirigí a cinco personas.</textarea>")
    assertContains(page, f"“Liderazgo” on {formats.date_format(timezone.localdate())}")
    assertContains(page, "Jefa de turno · Brisa")


def test_java_never_prefills_javascript(owner):
    known(owner, "Java", "Ten years of Java.")
    card = card_for(interview_for(owner, "JavaScript"), "JavaScript")

    assert (card.step, card.form["text"].value()) == ("new", "")


def test_another_persons_answer_never_prefills(owner, outsider):
    known(outsider, "Liderazgo", "Theirs")
    card = card_for(interview_for(owner, "leadership"), "leadership")

    assert (card.step, card.answer, card.suggestions) == ("new", None, [])


def test_prefilling_and_saving_need_no_worker_once_the_posting_is_read(signed_in, owner):
    posting = job(owner, "leadership")
    known(owner, "Liderazgo", "One")

    interview = start_interview(owner, [posting])
    press(signed_in, card_for(interview, "leadership"), "answer", text="Two")
    assert owner.answers.get().latest.text == "Two"
    assert not Work.objects.exists()


def test_an_answer_given_elsewhere_reaches_an_interview_that_is_already_open(owner):
    interview = interview_for(owner, "leadership")
    known(owner, "Liderazgo", "Later")
    assert card_for(interview, "leadership").step == "remembered"


def test_confirming_unchanged_counts_a_use_and_adds_no_revision(signed_in, owner):
    known(owner, "Liderazgo", "Line one\nLine two")
    add_pasted_cv(owner, CV_TEXT)
    card = card_for(interview_for(owner, "leadership"), "leadership")
    for _ in range(2):
        page = press(signed_in, card, "answer", text="Line one\r\nLine two")

    answer = owner.answers.get()
    assertContains(page, "Confirmed")
    assert (answer.usage_count, answer.revisions.count()) == (2, 1)


def test_only_for_this_job_leaves_memory_as_it_was(signed_in, owner):
    known(owner, "Liderazgo", "General")
    interview = interview_for(owner, "leadership")
    press(signed_in, card_for(interview, "leadership"), "answer", text="Special", only_here="1")

    assert card_for(interview, "leadership").story == "Special"
    assert card_for(interview_for(owner, "leadership"), "leadership").story == "General"


def test_confirm_all_takes_edits_and_passes_over_what_changed_unseen(signed_in, owner):
    boxes = {"SQL": "Old", "Python": "Edited", "Docker": "Old", "Jira": "Old"}
    for skill in boxes:
        known(owner, skill, "Old")
    interview, seen = interview_for(owner, *boxes), {}
    for skill, text in boxes.items():
        card = card_for(interview, skill)
        seen |= {f"base-{card.question.pk}": card.base, f"text-{card.question.pk}": text}
    press(signed_in, card_for(interview, "Python"), "draft", text="Edited")
    press(signed_in, card_for(interview, "Jira"), "draft", text="Typed on another device")
    known(owner, "Docker", "Changed in another tab")

    page = signed_in.post(f"/interviews/{interview.pk}/confirm/", seen, headers=HTMX)
    assertContains(page, "This answer has just changed")
    assert {a.wording: (a.latest.text, a.usage_count) for a in owner.answers.all()} == {
        "SQL": ("Old", 2),
        "Jira": ("Old", 1),
        "Python": ("Edited", 2),
        "Docker": ("Changed in another tab", 1),
    }


@pytest.mark.parametrize("stance", ["no", "learning"])
def test_a_no_is_not_asked_again_until_it_is_reopened(signed_in, owner, stance):
    tell(interview_for(owner, "SAP"), "SAP", stance=stance)
    interview = interview_for(owner, "SAP")
    assert board_with_hints(interview).new == []
    assert board_with_hints(interview).coverage.met == 0

    press(signed_in, card_for(interview, "SAP"), "reopen")
    assert card_for(interview, "SAP").step == "new"


def test_a_no_to_c1_says_nothing_about_b1(signed_in, owner):
    press(signed_in, card_for(interview_for(owner, "English C1"), "English"), "tick", stance="no")

    assert card_for(interview_for(owner, "English B1"), "English").step == "new"
    assert card_for(interview_for(owner, "English C2"), "English").step == "declined"


def test_a_basic_yes_is_asked_about_again_for_advanced(signed_in, owner):
    known(owner, "basic Excel", "Simple sheets")
    page = page_of(signed_in, interview_for(owner, "Advanced Excel"))

    assertContains(page, "for another level (Basic)")
    assertNotContains(page, RECOVERED)


def test_a_related_answer_is_a_suggestion_to_start_from(signed_in, owner):
    tableau = known(owner, "Tableau", "Built a dashboard.")
    interview = interview_for(owner, "Power BI")
    card = card_for(interview, "Power BI")
    assert [suggestion.answer for suggestion in card.suggestions] == [tableau]

    press(signed_in, card, "draft", text="Typed first.")
    press(signed_in, card, "start-from", answer=tableau.pk)
    assert card_for(interview, "Power BI").draft.text == "Typed first.\n\nBuilt a dashboard."
    assert owner.answers.count() == 1


def test_not_the_same_skill_is_remembered_for_that_person_alone(signed_in, owner, outsider):
    for person in (owner, outsider):
        known(person, "Liderazgo", "Old story")
    interview = interview_for(owner, "leading teams")
    press(signed_in, card_for(interview, "leading teams"), "different")
    tell(interview, "leading teams", "New story")

    def prefill(person, wording):
        return card_for(interview_for(person, wording), wording).story

    assert prefill(owner, "leading teams") == "New story"
    assert prefill(owner, "leadership") == "Old story"
    assert prefill(outsider, "leading teams") == "Old story"


def test_same_skill_is_remembered_and_can_be_taken_back(signed_in, owner):
    tableau = known(owner, "Tableau", "Built a dashboard.")
    press(
        signed_in, card_for(interview_for(owner, "Power BI"), "Power BI"), "same", answer=tableau.pk
    )

    later = interview_for(owner, "PowerBI")
    assert card_for(later, "PowerBI").answer == tableau
    press(signed_in, card_for(later, "PowerBI"), "different")
    assert card_for(later, "PowerBI").enquiry.skill.slug == "power-bi"


def test_a_story_that_names_another_jobs_employer_is_flagged(owner):
    add_pasted_cv(owner, CV_TEXT)
    first = interview_for(owner, "SQL", "Python", company="Brisa")
    job(owner, "Docker", company="Orbe")
    tell(first, "SQL", "I would love to bring my SQL to Brisa.")
    tell(first, "Python", "I wrote scripts at Orbe.")

    second = interview_for(owner, "SQL", "Python", company="Nubla")
    assert card_for(first, "SQL").foreign_employer == ""
    assert card_for(second, "SQL").foreign_employer == "Brisa"
    assert card_for(second, "Python").foreign_employer == ""


def test_what_is_said_of_c1_never_becomes_the_story_for_b1(signed_in, owner):
    known(owner, "English B1", "I take calls in English.")
    interview = interview_for(owner, "English C1")
    press(signed_in, card_for(interview, "English"), "answer", stance="learning", text="In class.")

    at_c1, at_b1 = (
        card_for(interview, "English"),
        card_for(interview_for(owner, "English B1"), "English"),
    )
    assert (at_c1.stance, at_c1.story) == ("learning", "In class.")
    assert at_b1.story == "I take calls in English."


def test_a_plain_yes_does_not_claim_a_level_that_was_declined(owner):
    known(owner, "English C1", stance="no")
    known(owner, "English")
    assert card_for(interview_for(owner, "English C1"), "English").step == "declined"


def test_taking_back_a_yes_to_advanced_leaves_the_yes_to_basic(signed_in, owner):
    known(owner, "basic Excel", "Simple sheets")
    interview = interview_for(owner, "Advanced Excel")
    for stance in ("yes", "no"):
        press(signed_in, card_for(interview, "Excel"), "tick", stance=stance)

    assert card_for(interview, "Excel").stance == "no"
    assert card_for(interview_for(owner, "Excel"), "Excel").story == "Simple sheets"


def test_each_stance_keeps_its_own_words(signed_in, owner):
    interview = interview_for(owner, "SAP")

    def text_after(action, **data):
        press(signed_in, card_for(interview, "SAP"), action, **data)
        return owner.answers.get().latest.text

    text_after("answer", stance="no", text="Never used it")
    assert text_after("tick", stance="yes") == ""
    text_after("answer", text="Posted invoices in it")
    text_after("tick", stance="learning")
    assert text_after("tick", stance="yes") == "Posted invoices in it"


def test_a_no_cannot_be_kept_for_one_job(signed_in, owner):
    known(owner, "SAP", "A story")
    card = card_for(interview_for(owner, "SAP"), "SAP")

    assertContains(press(signed_in, card, "answer", stance="no", only_here="1"), "Only a story")
    assert owner.answers.get().usage_count == 1


@pytest.mark.parametrize("also_wanted", [[], ["Tableau"]])
def test_same_skill_puts_a_draft_after_the_remembered_story(signed_in, owner, also_wanted):
    tableau = known(owner, "Tableau", "Built a dashboard.")
    interview = interview_for(owner, "Power BI", *also_wanted)
    press(signed_in, card_for(interview, "Power BI"), "draft", text="Half typed")
    press(signed_in, card_for(interview, "Power BI"), "same", answer=tableau.pk)

    (card,) = board_with_hints(interview).cards
    assert card.draft.text == "Built a dashboard.\n\nHalf typed"
