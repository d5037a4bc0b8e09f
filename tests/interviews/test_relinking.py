import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.drafts import save_draft, start_from
from interviews.hints import board_with_hints
from interviews.models import Draft, FollowUp
from interviews.postings import analysis
from interviews.postings.intake import add_posting
from interviews.postings.models import Requirement
from interviews.postings.requirements import add_requirement
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.composing.sheet import Action
from interviews.tailoring.editing import set_undone
from skillmemory.answers import forget
from skillmemory.statements import Statement
from skillmemory.taxonomy.curation.merging import merge, unmerge
from skillmemory.work.models import Work
from tests.curating import add_skill, skill
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, press, run_work


@pytest.fixture(autouse=True)
def skills(db):
    add_skill("Zorvex")
    add_skill("Quillon")


def asked(interview):
    run_work()
    return sorted(card.question.skill.name for card in board_with_hints(interview).cards)


def test_a_merge_asks_once_and_an_undo_asks_both_again(owner):
    interview = interview_for(owner, "Zorvex", "Quillon")

    merge(skill("quillon"), skill("zorvex"), None)
    assert asked(interview) == ["Zorvex"]
    unmerge(skill("quillon"), None)
    assert asked(interview) == ["Quillon", "Zorvex"]


@pytest.mark.parametrize("typed", [["Quillon"], ["Zorvex", "Quillon"]])
def test_no_draft_is_lost_when_two_questions_meet(owner, typed):
    interview = interview_for(owner, "Zorvex", "Quillon")
    for name in typed:
        save_draft(card_for(interview, name).question, Statement("yes", f"About {name}."), None)

    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    draft = Draft.objects.get(question__interview=interview, question__skill=skill("zorvex"))
    assert draft.text == "\n\n".join(f"About {name}." for name in typed)


def test_no_reply_to_a_follow_up_is_lost_when_two_questions_meet(owner, signed_in):
    interview = interview_for(owner, "Zorvex", "Quillon")
    for name in ("Zorvex", "Quillon"):
        press(signed_in, card_for(interview, name), "answer", text=f"I used {name}")
        FollowUp.objects.filter(question__wording=name).update(text=f"More on {name}.")

    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    assert "More on Zorvex." in Draft.objects.get().text
    assert "More on Quillon." in Draft.objects.get().text


def test_an_open_question_is_pre_filled_once_its_term_becomes_a_label(owner):
    known(owner, "Plimsor", "Daily.")
    interview = interview_for(owner, "Experience with Brantel")

    add_skill("Plimsor", "Brantel")
    run_work()

    assert card_for(interview, "Brantel").enquiry.lead.answer.latest.text == "Daily."


def test_a_requirement_can_be_added_to_a_job_that_names_its_skill_twice(owner):
    posting = job(owner, "Zorvex", "Quillon")
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    add_requirement(posting, "Zorvex")

    assert posting.requirements.filter(is_added=True).count() == 2


def test_a_posting_that_was_being_read_during_a_merge_catches_up(owner, monkeypatch):
    extract = analysis.extract

    def extract_during_a_merge(*arguments):
        merge(skill("quillon"), skill("zorvex"), None)
        owner_has_been_relinked()
        return extract(*arguments)

    def owner_has_been_relinked():
        Work.objects.exclude(chore="analyse_posting").delete()

    monkeypatch.setattr(analysis, "extract", extract_during_a_merge)

    assert job(owner, "Quillon").requirements.get().skill == skill("zorvex")


@pytest.mark.parametrize("name", ["Zorvex", "Quillon"])
def test_an_undo_returns_a_draft_to_the_skill_that_it_was_typed_for(owner, name):
    interview = interview_for(owner, "Zorvex", "Quillon")
    save_draft(card_for(interview, name).question, Statement("yes", "Half done"), None)
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    unmerge(skill("quillon"), None)
    run_work()

    question = Draft.objects.get(question__interview=interview).question
    assert question.skill.name == name
    assert name in str(question)


def test_a_question_that_moves_asks_about_its_new_skill(owner):
    interview = interview_for(owner, "Quillon")
    card_for(interview, "Quillon")

    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    assert "Zorvex" in str(interview.questions.get())


def test_forgetting_a_merged_answer_takes_only_its_words_from_a_draft(owner):
    add_skill("Plimsor")
    older, newer = known(owner, "Zorvex", "Older."), known(owner, "Quillon", "Newer.")
    question = card_for(interview_for(owner, "Plimsor"), "Plimsor").question
    save_draft(question, Statement("yes", "My own."), None)
    start_from(question, older)
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    forget(owner.answers.get(pk=newer.pk))

    assert Draft.objects.get(question=question).text == "My own."


def test_forgetting_finds_its_words_in_a_draft_that_a_merge_joined(owner):
    answers = {name: known(owner, name, f"About {name}.") for name in ("Zorvex", "Quillon")}
    interview = interview_for(owner, *answers)
    for name, answer in answers.items():
        edited = Statement("yes", f"About {name}. More.")
        save_draft(card_for(interview, name).question, edited, answer.current_id)
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()
    unmerge(skill("quillon"), None)
    run_work()

    forget(owner.answers.get(skill=skill("quillon")))

    draft = Draft.objects.get(question__interview=interview)
    assert "About Zorvex." in draft.text
    assert "Quillon" not in draft.text


def test_a_skill_taken_off_a_cv_stays_off_after_a_merge(owner):
    add_pasted_cv(owner, CV_TEXT)
    known(owner, "Quillon")
    tailored = tailored_for(owner, job(owner, "Quillon").pk)
    (added,) = (change for change in compose(tailored).changes if change.action == Action.SKILL)
    set_undone(tailored, added.key, is_undone=True)

    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    tailored.refresh_from_db()
    assert [c.is_undone for c in compose(tailored).changes if c.action == Action.SKILL] == [True]


def test_the_sense_that_a_posting_gave_its_words_outlives_a_change_of_taxonomy(owner):
    text = "Duties:\n- Coordinates POC with the doctor\nRequirements: RN license"
    add_posting(owner, text, title="Home Health Nurse")
    add_posting(owner, "Requirements: Spark, AWS Glue and EMR", title="Data Engineer")
    add_posting(owner, "Requirements: knife skills", title="Chef")
    run_work()
    rows = Requirement.objects.filter(posting__owner=owner).values_list("text", "skill__slug")
    before = dict(rows.all())

    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    assert (before["POC"], before["EMR"]) == ("care-planning", "amazon-emr")
    assert before["Chef"] != "chef"
    assert dict(rows.all()) == before
