import pytest

from exchange.samples import add_samples, remove_samples
from interviews.cvs.access import current_cv
from interviews.cvs.library import add_pasted_cv
from interviews.hints import board_with_hints
from interviews.tailoring import editing
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from skillmemory.relinking import relink
from skillmemory.taxonomy.curation.rulings import rulings
from skillmemory.taxonomy.models import Correction
from skillmemory.work.models import Work
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, run_work
from tests.tabs import Tab


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_samples_show_each_kind_of_gap(owner, language):
    interview = add_samples(owner, language)
    run_work()

    board = board_with_hints(interview)
    slugs = [[c.enquiry.skill.slug for c in cards] for cards in (board.new, board.declined)]
    assert slugs == [["power-bi"], ["sap"]]
    assert {card.enquiry.skill.slug for card in board.remembered} == {"leadership", "budgeting"}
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


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_sample_job_is_called_cut_off(owner, language):
    add_samples(owner, language)
    run_work()
    assert [posting.is_partial for posting in owner.postings.all()] == [False, False]


@pytest.mark.parametrize("ruling", ["Same skill", "Not the same skill"])
@pytest.mark.parametrize("are_removed", [False, True])
def test_a_ruling_in_the_samples_holds_only_there(signed_in, owner, ruling, are_removed):
    known(owner, "Liderazgo", "Mine")
    earlier = interview_for(owner, "Power BI", "Team leadership")
    samples = add_samples(owner, "en")
    run_work()
    tab = Tab(signed_in, f"/interviews/{samples.pk}/")
    tab.press(ruling)
    relink(owner)
    assert len(board_with_hints(samples).new) == (0 if ruling == "Same skill" else 2)
    if are_removed:
        remove_samples(owner)

    for interview in (earlier, interview_for(owner, "Team leadership", "Power BI")):
        assert card_for(interview, "Power BI").enquiry.skill.slug == "power-bi"
        assert card_for(interview, "Team leadership").story == "Mine"
    assert rulings() == []
    assert Correction.objects.exists() != are_removed


def test_choices_for_a_sample_cv_do_not_reach_a_real_one(owner):
    add_pasted_cv(owner, CV_TEXT)
    (sample,) = add_samples(owner, "en").postings.all()
    run_work()
    tailored = tailored_for(owner, sample.pk)
    editing.choose_options(tailored, {"paper": "letter"})
    line = next(line for line in compose(tailored).lines() if line.text == "Sales Assistant")
    editing.reword(tailored, {line.key: "Just playing"})

    real = compose(tailored_for(owner, job(owner, "Excel").pk))
    assert (real.brief.paper, "Just playing" in str(real.plain())) == ("a4", False)
    remove_samples(owner)
    assert not owner.rewordings.exists()


def test_forgetting_a_sample_never_takes_a_real_answer_along(signed_in, owner):
    add_samples(owner, "en")
    sample = owner.answers.get(wording="Tableau")
    known(owner, "Power BI", sample.latest.text)
    signed_in.post(f"/skills/{sample.pk}/forget/", {"twins": "on"})

    assert owner.answers.filter(is_sample=False).count() == 1
