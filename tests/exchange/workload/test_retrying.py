"""Each kind of chore runs out of attempts, and an admin's Retry then brings its subject back."""

import io

import pytest
from django.urls import reverse
from django.utils.module_loading import autodiscover_modules

from exchange.archive import write_export
from exchange.importing import staging, steps
from exchange.workload.retrying import failed_work
from exchange.workload.revivals import REVIVALS
from exchange.workload.titles import CHORES
from interviews.batches.uploads import start_batch
from interviews.cvs.library import add_pasted_cv
from interviews.interviewer.consent import choose
from interviews.lifecycle import start_interview
from interviews.postings.intake import add_posting, supply_text
from interviews.tailoring import bundles
from skillmemory.taxonomy.importers import jobs
from skillmemory.taxonomy.tasks import import_taxonomy
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.curating import skill
from tests.interviews.batches.uploading import file, numbered, statuses, wanting
from tests.interviews.postings.links.web import LINK, TEXT, page_with
from tests.interviews.tailoring.scenes import tailor, told
from tests.scenes import CV_TEXT, HTMX, interview_for, job, known, run_work, say_yes, tell

SHEET = b"slug,kind,name_en,name_es\nzorvex,tool,Zorvex,Zorvex\n"


def exhaust(chore):
    """As if it had killed its worker each time."""
    doomed = Work.objects.filter(chore=chore, failed_at=None)
    assert doomed.update(attempts=chores.MAX_ATTEMPTS)
    for pk in list(doomed.values_list("pk", flat=True)):
        chores.perform(pk)
    run_work()
    assert failed_work().get().chore == chore


def retry_all(admin):
    admin.post(reverse("admin:work_retry"), {"all": ""})
    run_work()
    assert not Work.objects.exists()


def status_of(row):
    row.refresh_from_db()
    return row.status


def test_every_chore_has_a_name_and_every_giving_up_can_be_undone():
    autodiscover_modules("tasks")
    declared = [c for c in chores._chores.values() if not c.run.__module__.startswith("tests.")]
    assert {chore.name for chore in declared} == set(CHORES)
    assert {chore.name for chore in declared if chore.give_up} == set(REVIVALS)


def test_a_job_is_analysed(admin, owner, signed_in):
    posting = add_posting(owner, wanting("Docker"))
    exhaust("analyse_posting")
    assert status_of(posting) == "failed"
    retry_all(admin)
    assert status_of(posting) == "analysed"
    assert "Retry" not in signed_in.get(reverse("job", args=[posting.pk])).text


def test_a_link_is_fetched_and_the_interview_that_waited_for_it_opens(admin, owner, web):
    web.serve(LINK, page_with())
    posting = add_posting(owner, "", url=LINK)
    interview = start_interview(owner, [posting])
    exhaust("fetch_posting")
    assert (status_of(posting), status_of(interview)) == ("needs_text", "failed")
    retry_all(admin)
    assert (status_of(posting), status_of(interview)) == ("analysed", "ready")
    assert (posting.text, posting.problem) == (TEXT, "")


def test_text_that_the_person_has_pasted_since_is_not_fetched_over(admin, owner, web):
    web.serve(LINK, page_with())
    posting = add_posting(owner, "", url=LINK)
    exhaust("fetch_posting")
    supply_text(posting, wanting("Jira"))
    retry_all(admin)
    assert (status_of(posting), posting.text) == ("analysed", wanting("Jira"))


def test_an_interview_gets_its_questions(admin, owner, signed_in):
    interview = start_interview(owner, [add_posting(owner, wanting("Docker"))])
    exhaust("prepare_interview")
    assert status_of(interview) == "failed"
    retry_all(admin)
    assert status_of(interview) == "ready"
    assert "Docker" in signed_in.get(f"/interviews/{interview.pk}/").text


def test_an_upload_of_jobs_is_read(admin, owner):
    batch = start_batch(owner, [numbered(2)])
    exhaust("advance_batches")
    assert statuses(batch) == ["failed"]
    retry_all(admin)
    assert statuses(batch) == ["analysed", "analysed"]


def test_a_bundle_gets_the_cv_that_it_passed_over(admin, owner, signed_in, monkeypatch):
    monkeypatch.setattr(bundles, "BUILT_AT_ONCE", 0)
    add_pasted_cv(owner, CV_TEXT)
    signed_in.post("/cv-bundles/", {"posting": [job(owner, "SQL").pk, job(owner, "Jira").pk]})
    states = bundles.BundleEntry.objects.order_by("state").values_list("state", flat=True)
    exhaust("build_bundle")
    assert list(states.all()) == ["failed", "ready"]
    retry_all(admin)
    assert list(states.all()) == ["ready", "ready"]


def test_a_line_is_proposed(admin, owner, signed_in, fake_model):
    fake_model.says("Booked about 40 deliveries a week in SAP")
    add_pasted_cv(owner, CV_TEXT)
    told(owner, "SAP", "Well, every week I booked about 40 deliveries in SAP for the warehouse")
    tailored = tailor(owner, "SAP")
    address = f"/jobs/{tailored.posting_id}/cv/proposals/decide/"
    signed_in.post(address, {"ask": "cv_line"}, headers=HTMX)
    exhaust("propose_line")
    assert tailored.proposals.get().state == "failed"
    retry_all(admin)
    assert tailored.proposals.get().text == "Booked about 40 deliveries a week in SAP"


@pytest.mark.parametrize(
    ("chore", "story", "wording"),
    [
        ("tailor_question", "", "Have you tried Docker, even on a small project?"),
        (
            "word_follow_up",
            "I packaged the billing service.",
            "Where did you package the billing service?",
        ),
    ],
)
def test_a_question_gets_the_models_wording(
    admin, owner, signed_in, fake_model, chore, story, wording
):
    fake_model.says(wording)
    interview = interview_for(owner, "Docker")
    if story:
        tell(interview, "Docker", story)
    else:
        say_yes(interview, "Docker")
    signed_in.get(f"/interviews/{interview.pk}/")
    exhaust(chore)
    assert wording not in signed_in.get(f"/interviews/{interview.pk}/").text
    retry_all(admin)
    assert wording in signed_in.get(f"/interviews/{interview.pk}/").text


def test_nothing_goes_to_the_model_for_somebody_who_has_opted_out(
    admin, owner, signed_in, fake_model
):
    interview = say_yes(interview_for(owner, "Docker"), "Docker")
    signed_in.get(f"/interviews/{interview.pk}/")
    exhaust("tailor_question")
    choose(owner, allowed=False)
    retry_all(admin)
    assert not fake_model.requests


@pytest.mark.parametrize("is_archive", [False, True])
def test_an_import_resumes_where_it_was_and_still_waits_to_be_confirmed(
    admin, owner, outsider, monkeypatch, is_archive
):
    monkeypatch.setattr(steps, "ROWS_PER_STEP", 1)
    monkeypatch.setattr(staging, "_SMALL_ARCHIVE_BYTES", 0)
    data = "skill,answer\nSQL,Wrote reports\nJira,Ran boards\nGit,\n"
    if is_archive:
        known(outsider, "SQL", "Reports"), known(outsider, "Jira", "Boards")
        write_export(outsider, exported := io.BytesIO())
        data = exported.getvalue()
    upload = staging.stage(owner, file("answers", data))
    exhaust("advance_import")
    assert status_of(upload) == "failed"
    retry_all(admin)
    assert (status_of(upload), owner.answers.count()) == ("ready", 0)

    staging.confirm(upload)
    exhaust("advance_import")
    retry_all(admin)
    assert (status_of(upload), upload.error, owner.answers.count()) == ("done", "", 2)


@pytest.mark.parametrize("is_applied", [False, True])
def test_a_taxonomy_import_ends_from_either_stage(admin, monkeypatch, is_applied):
    imported = jobs.create_import([("taxonomy.csv", SHEET)], None)
    if is_applied:
        with monkeypatch.context() as stopping:
            stopping.setattr(jobs, "_index", lambda job: None)
            jobs.run_import(imported)
    import_taxonomy.request(imported.pk, None)
    exhaust("import_taxonomy")
    assert status_of(imported) == "failed"
    retry_all(admin)
    assert status_of(imported) == "done"
    assert skill("zorvex").vector is not None
