import random

import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.gaps import Status, fits
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Posting, Requirement
from interviews.ranking.tallies import tallies
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Skill
from tests.scenes import CV_TEXT, job, known

SKILLS = [
    "Excel",
    "Customer service",
    "Docker",
    "SQL",
    "SAP",
    "German",
    "French",
    "English",
    "Driving licence",
    *("Python", "AWS Lambda", "Amazon S3", "Kubernetes", "Verbal communication"),
]


def random_posting(owner, number, skills, dice):
    posting = Posting.objects.create(owner=owner, digest=number, is_sample=number % 4 == 0)
    Requirement.objects.bulk_create(
        Requirement(
            posting=posting,
            skill_id=skill,
            matched_skill_id=skill,
            start=dice.randrange(5),
            importance=dice.choice(Importance.values),
            level=dice.choice(["", "", "basic", "b2", "advanced"]),
            group=dice.choice([None, None, None, 0, 1]),
            is_aside=dice.random() < 0.2,
            is_added=dice.random() < 0.3,
            is_dismissed=dice.random() < 0.1,
            rejected_line=dice.choice(["", "Other", "Built the weekly stock report in Excel."]),
        )
        for skill in dice.choices(skills, k=dice.randrange(12))
    )
    return posting


@pytest.mark.parametrize("has_cv", [True, False])
def test_the_database_counts_as_the_page_of_a_job_does(owner, outsider, has_cv):
    if has_cv:
        add_pasted_cv(owner, CV_TEXT)
    known(owner, "Basic SQL")
    known(owner, "German B1")
    known(owner, "German C1", stance="learning")
    known(owner, "French B2", stance="no")
    known(owner, "Docker", stance="no")
    known(owner, "Advanced Django")
    known(owner, "AWS", stance="learning")
    known(owner, "Basic communication")
    known(outsider, "SAP")
    skills = [Identifier(owner).identify(name).skill_id for name in SKILLS]
    skills.append(Skill.objects.filter(kind=Kind.TRAIT).first().pk)
    dice = random.Random(6)
    postings = [random_posting(owner, number, skills, dice) for number in range(150)]

    shown = fits(owner, postings)
    counted = tallies(owner, owner.postings.order_by("pk"))

    assert [(t.total, t.met, t.open, t.blockers, t.is_stale) for t in counted] == [
        (
            fit.coverage.total,
            fit.coverage.met,
            fit.coverage.open,
            sum(need.is_blocker for need in fit.needs),
            False,
        )
        for fit in shown
    ]
    options = [option for fit in shown for need in fit.needs for option in need.options]
    assert any(option.is_evidence_rejected for option in options) == has_cv
    assert {option.carried.stance for option in options if option.carried} == {"yes", "no"}
    assert {option.status for option in options} >= set(Status) - {Status.COVERED}


def test_an_outsider_gets_no_tally(owner, outsider):
    job(owner, "Excel")

    assert tallies(outsider, Posting.objects.all()) == []
