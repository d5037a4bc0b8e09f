import pytest

from interviews.drafts import save_draft
from interviews.hints import board_with_hints
from interviews.models import Draft
from interviews.postings import analysis
from interviews.postings.requirements import add_requirement
from skillmemory.statements import Statement
from skillmemory.taxonomy.curation.merging import merge, unmerge
from skillmemory.work.models import Work
from tests.curating import add_skill, skill
from tests.scenes import card_for, interview_for, job, known, run_work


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


def test_an_open_question_is_pre_filled_once_its_term_becomes_a_label(owner):
    known(owner, "Plimsor", "Daily.")
    interview = interview_for(owner, "Experience with Brantel")

    add_skill("Plimsor", "Brantel")
    run_work()

    assert card_for(interview, "Brantel").topic.lead.answer.latest.text == "Daily."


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
