from django.core.management import call_command

from interviews.batches import rereading
from interviews.batches.tasks import reread_outdated
from interviews.conditions import check_conditions, reply_to
from interviews.cvs.library import add_pasted_cv
from interviews.drafts import save_draft
from interviews.gaps import Status, fits
from interviews.lifecycle import start_interview
from interviews.postings import requirements
from interviews.postings.models import Posting
from skillmemory.statements import Statement
from skillmemory.taxonomy.corrections import mark_same
from skillmemory.taxonomy.identity import Identifier
from skillmemory.work.models import Work
from tests.scenes import CV_TEXT, card_for, job, known, run_work, tell
from tests.test_upgrading import migrate_back_and_forth


def misread(posting, text, name):
    """As an earlier reader had it."""
    skill = Identifier(posting.owner).identify(name).skill_id
    posting.requirements.filter(text=text).update(matched_skill=skill, skill=skill)


def test_a_job_of_the_released_version_is_read_again_and_loses_nothing(owner, signed_in):
    add_pasted_cv(owner, CV_TEXT)
    lines = ["Excel", "Docker", "SQL", "Jira", "Figma", "Linux", "Python"]
    lines += ["3 years of experience in glassblowing", "Hospice: 2 years", "Night shifts"]
    posting = job(owner, *lines, "Salary: $20 per hour", title="Clerk 7")
    for text, name in (("SQL", "Swift"), ("Jira", "Kotlin"), ("Python", "Rust")):
        misread(posting, text, name)
    interview, row = start_interview(owner, [posting]), posting.requirements.get
    requirements.add_requirement(posting, "Welding")
    requirements.dismiss(row(text="SQL"))
    requirements.reject_evidence(row(text="Excel"))
    tell(interview, "Docker", "I shipped six images.")
    save_draft(card_for(interview, "Jira").question, Statement("learning", "Half a story"), None)
    mark_same(owner, row(text="Figma").skill, known(owner, "Sketch").skill)
    requirements.apply_corrections(owner)
    posting.conditions.filter(kind="shifts").delete()
    posting.conditions.filter(minimum=2).update(text="2 years")
    owner.condition_replies.create(subject="years: glassblowing clerk7", minimum=3, is_met=True)
    owner.condition_replies.create(subject="years", minimum=2, is_met=True)
    migrate_back_and_forth()
    assert Posting.objects.values_list("facts", "read_by").get() == ({}, "")

    call_command("prepare")
    run_work()

    posting.refresh_from_db()
    (fit,) = fits(owner, [posting])
    statuses = {need.best.requirement.skill.name: need.status for need in fit.needs}
    assert {"Welding", "Python", "Excel"} <= {n for n, s in statuses.items() if s == Status.GAP}
    assert statuses["Docker"] == statuses["Sketch"] == Status.REMEMBERED
    assert statuses.keys().isdisjoint(["SQL", "Swift", "Rust"])
    assert "Half a story" in signed_in.get(f"/interviews/{interview.pk}/").text
    assert [each.is_met for each in check_conditions(owner, [posting])] == [True, None, None]
    assert posting.facts["pay"]["most"] == 20
    reread_outdated()
    assert not Work.objects.exists()


def test_a_job_that_cannot_be_read_again_keeps_its_reading_and_holds_up_no_other(
    owner, monkeypatch
):
    def extract(text, *rest):
        return read(None if "Docker" in text else text, *rest)

    other, broken, read = job(owner, "SQL"), job(owner, "Docker"), rereading.extract
    other.requirements.all().delete()
    owner.postings.update(read_by="")
    monkeypatch.setattr(rereading, "extract", extract)
    monkeypatch.setattr(rereading, "POSTINGS_AT_ONCE", 1)

    reread_outdated()
    run_work()

    assert [posting.requirements.get().text for posting in (other, broken)] == ["SQL", "Docker"]
    assert not rereading.outdated().exists()


def test_reading_again_does_not_spread_a_reply_to_stricter_conditions(owner):
    for condition in job(owner, "Bachelor's degree", "12 months of welding").conditions.all():
        reply_to(condition, is_met=True)
    stricter = job(owner, "Bachelor's degree in Physics", "18 months of welding")
    owner.postings.update(read_by="an earlier one")

    reread_outdated()
    run_work()

    assert [each.is_met for each in check_conditions(owner, [stricter])] == [None, None]
