"""A batch leaves unknown wordings with placeholders, which must never cost a pre-fill."""

import pytest

from interviews.batches import uploads
from interviews.batches.steps import unfinished
from interviews.batches.tasks import advance
from interviews.lifecycle import start_interview
from interviews.postings.intake import add_posting
from interviews.postings.requirements import add_requirement
from skillmemory.taxonomy.models import Sighting, Skill
from skillmemory.taxonomy.vectors import unembedded
from tests.interviews.batches.uploading import sheet, wanting
from tests.scenes import card_for, known, run_work

UNKNOWN = "Zorblax reports"
REWORDED = "Zorblax report"


def unsettled_jobs(owner, *wordings):
    rows = ((f"Job {n}", wanting(f"Experience with {w}")) for n, w in enumerate(wordings))
    uploads.start_batch(owner, [sheet(*rows)])
    while unfinished(owner).exists():
        advance(owner)
    return list(owner.postings.order_by("pk"))


def placeholders(owner):
    return Skill.objects.filter(owner=owner).exclude(placeholder_key="")


def test_one_wording_has_one_placeholder_that_nothing_else_embeds(owner):
    unsettled_jobs(owner, UNKNOWN, UNKNOWN.upper())

    assert placeholders(owner).get().requirements.count() == 2
    assert not unembedded().exists()


def test_the_worker_joins_two_wordings_of_one_skill(owner):
    first, second = unsettled_jobs(owner, UNKNOWN, REWORDED)
    assert placeholders(owner).count() == 2

    run_work()

    assert first.requirements.get().skill == second.requirements.get().skill
    assert Skill.objects.get(owner=owner).vector is not None
    assert Sighting.objects.filter(owner=owner).count() == 2


@pytest.mark.parametrize("wording", [UNKNOWN, REWORDED])
def test_an_interview_prefills_before_the_worker_has_come_round(owner, wording):
    known(owner, UNKNOWN, "I wrote them weekly.")
    interview = start_interview(owner, unsettled_jobs(owner, wording))

    assert card_for(interview, wording).form["text"].value() == "I wrote them weekly."


def test_an_answer_given_later_takes_the_placeholder_over(owner):
    (posting,) = unsettled_jobs(owner, UNKNOWN)

    assert known(owner, UNKNOWN).skill_id == posting.requirements.get().skill_id
    assert not placeholders(owner).exists()


def test_adding_a_requirement_that_is_there_in_other_words_adds_no_row(owner):
    (posting,) = unsettled_jobs(owner, UNKNOWN)
    add_requirement(posting, REWORDED)

    assert posting.requirements.count() == 1


def test_asking_about_an_aside_settles_it(owner, signed_in):
    answer = known(owner, UNKNOWN)
    (posting,) = unsettled_jobs(owner, REWORDED)
    posting.requirements.update(is_aside=True)
    signed_in.post(f"/requirements/{posting.requirements.get().pk}/", {"change": "ask"})

    assert posting.requirements.get().skill_id == answer.skill_id


def test_a_job_that_an_upload_completes_is_settled_for_its_open_interview(owner):
    known(owner, UNKNOWN, "I wrote them weekly.")
    link = "https://jobs.example/1"
    teaser = add_posting(owner, wanting("SQL"), url=link)
    interview = start_interview(owner, [teaser])
    run_work()
    whole = wanting("SQL", f"Experience with {REWORDED}")
    uploads.start_batch(owner, [sheet(("", whole, "", link))])
    while unfinished(owner).exists():
        advance(owner)

    assert card_for(interview, REWORDED).form["text"].value() == "I wrote them weekly."
