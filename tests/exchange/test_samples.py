import pytest

from exchange.samples import add_samples, remove_samples
from interviews.cvs.access import current_cv
from interviews.cvs.library import add_pasted_cv
from interviews.hints import board_with_hints
from skillmemory.work.models import Work
from tests.scenes import CV_TEXT, card_for, interview_for, known, run_work


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_samples_show_each_kind_of_gap(owner, language):
    interview = add_samples(owner, language)
    run_work()

    board = board_with_hints(interview)
    slugs = [[c.topic.skill.slug for c in cards] for cards in (board.new, board.declined)]
    assert slugs == [["power-bi"], ["sap"]]
    assert {card.topic.skill.slug for card in board.remembered} == {"leadership", "budgeting"}
    assert board.new[0].suggestions[0].answer.wording == "Tableau"


def test_a_sample_answer_never_prefills_a_real_job(owner):
    add_samples(owner, "en")
    assert card_for(interview_for(owner, "leadership"), "leadership").answer is None


def test_removing_the_samples_leaves_only_what_is_the_persons_own(owner):
    cv, answer = add_pasted_cv(owner, CV_TEXT), known(owner, "Liderazgo", "Mine")
    for _ in range(2):
        add_samples(owner, "en")
    assert current_cv(owner) == cv

    remove_samples(owner)
    assert (owner.cvs.get(), owner.answers.get().latest) == (cv, answer.latest)
    assert set(owner.roles.all()) == set(cv.roles.all())
    assert (owner.postings.count(), owner.episodes.count(), Work.objects.count()) == (0, 1, 0)
