from threading import Thread

import pytest
from django.db import connection

from accounts.models import User
from interviews.batches import importing, reading, uploads
from interviews.batches.progress import progress_of
from interviews.batches.tasks import advance, advance_batches
from interviews.lifecycle import start_interview
from interviews.postings.intake import supply_text
from interviews.postings.models import Requirement
from interviews.postings.requirements import add_requirement
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.interviews.batches.uploading import imported, numbered, sheet, statuses, wanting
from tests.scenes import job, run_work


class Killed(BaseException):
    """Like a killed process, it gets past every `except Exception`."""


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr("interviews.batches.steps.CHUNK_ROWS", 2)
    monkeypatch.setattr("interviews.batches.steps.STEP_SECONDS", 600)


def step(times=1):
    for _ in range(times):
        chores.perform(Work.objects.earliest("pk").pk)


def run_work_despite_kills():
    while Work.objects.filter(failed_at=None).exists():
        try:
            run_work()
        except Killed:
            continue


def sabotage(monkeypatch, module, name, error, when):
    real = getattr(module, name)

    def fragile(*arguments, **options):
        if when(*arguments):
            raise error
        return real(*arguments, **options)

    monkeypatch.setattr(module, name, fragile)


def test_a_small_batch_does_not_wait_for_another_persons_large_ones(owner, outsider):
    large = [uploads.start_batch(outsider, [numbered(20, f"{n}.csv")]) for n in range(3)]
    small = uploads.start_batch(owner, [numbered(2)])
    step(4)

    assert progress_of(small).status == "done"
    assert sum(progress_of(batch).finished for batch in large) <= 2


def test_one_persons_batches_take_turns(owner):
    large = uploads.start_batch(owner, [numbered(20, "large.csv")])
    small = uploads.start_batch(owner, [numbered(2)])
    step(4)

    assert (progress_of(small).status, progress_of(large).finished) == ("done", 2)
    assert advance_batches.rows(owner.pk).get().queue == "batch"


def test_a_worker_that_dies_while_storing_loses_and_repeats_nothing(owner, monkeypatch):
    calls = iter(range(100))
    sabotage(monkeypatch, importing, "store_in_bulk", Killed, lambda *_: next(calls) == 1)
    batch = uploads.start_batch(owner, [numbered(6)])
    run_work_despite_kills()

    assert statuses(batch) == ["analysed"] * 6
    assert Requirement.objects.filter(posting__owner=owner).count() == 12


@pytest.mark.parametrize("error", [Killed, ValueError])
def test_a_row_that_breaks_the_worker_fails_alone_and_can_be_retried(owner, monkeypatch, error):
    rows = [(skill, wanting(skill)) for skill in ("SQL", "Excel", "Java", "Docker", "Python")]
    with monkeypatch.context() as patch:
        sabotage(patch, importing, "extract", error, lambda text, *_: "Docker" in text)
        batch = uploads.start_batch(owner, [sheet(*rows)])
        run_work_despite_kills()

    assert statuses(batch) == ["analysed", "analysed", "analysed", "failed", "analysed"]

    uploads.retry(batch)
    run_work()

    assert statuses(batch) == ["analysed"] * 5


def test_a_file_that_breaks_the_worker_fails_alone(owner, monkeypatch):
    sabotage(monkeypatch, reading, "read_postings", Killed, lambda _, name, __: name == "bad.csv")
    batch = uploads.start_batch(owner, [numbered(1, "bad.csv"), numbered(1)])
    run_work_despite_kills()

    assert statuses(batch) == ["failed", "analysed"]


def test_cancel_keeps_what_is_done_and_retry_takes_up_the_rest(owner):
    batch = uploads.start_batch(owner, [numbered(5)])
    step(2)
    uploads.cancel(batch)
    run_work()

    assert statuses(batch) == ["analysed"] * 2 + ["cancelled"] * 3
    assert (progress_of(batch).status, owner.postings.count()) == ("done", 2)

    uploads.retry(batch)
    run_work()

    assert statuses(batch) == ["analysed"] * 5


def test_cancel_holds_for_unread_files_and_for_the_chunk_in_hand(owner, monkeypatch):
    batch = uploads.start_batch(owner, [numbered(2)])
    uploads.cancel(batch)
    run_work()
    assert statuses(batch) == ["cancelled"]

    uploads.retry(batch)
    sabotage(monkeypatch, importing, "extract", Killed, lambda *_: uploads.cancel(batch))
    run_work()

    assert statuses(batch) == ["cancelled"] * 2
    assert not owner.postings.exists()


def test_removing_an_upload_keeps_the_jobs_that_the_person_has_worked_on(owner):
    earlier = job(owner, "Docker", "SQL", title="jobs.csv 0")
    batch = imported(owner, numbered(8)).batch
    supply_text(owner.postings.get(title="jobs.csv 4"), wanting("Excel"))
    add_requirement(owner.postings.get(title="jobs.csv 5"), "Rust")
    start_interview(owner, [owner.postings.get(title="jobs.csv 1")])
    owner.postings.filter(title="jobs.csv 2").update(stage="applied")
    imported(owner, sheet(("jobs.csv 3", earlier.text)))

    uploads.discard(batch)
    run_work()

    assert sorted(str(posting)[-1] for posting in owner.postings.all()) == list("012345")
    assert owner.batches.count() == 1


def test_two_workers_share_a_batch_and_neither_takes_the_others_rows(committed_db, monkeypatch):
    owner = User.objects.create_user("ana@example.com")
    batch = uploads.start_batch(owner, [numbered(4)])
    advance(owner)
    meanwhile = []

    def second_worker():
        meanwhile.extend([advance(owner), advance(owner), statuses(batch)])
        connection.close()

    def during_the_first_row(_text, _lexicon, title, _company):
        if title.endswith(" 0"):
            (thread := Thread(target=second_worker)).start()
            thread.join()

    sabotage(monkeypatch, importing, "extract", Killed, during_the_first_row)
    advance(owner)

    assert meanwhile == [True, False, ["waiting", "waiting", "analysed", "analysed"]]
    assert statuses(batch) == ["analysed"] * 4


def test_removing_both_uploads_of_one_file_removes_its_jobs(owner):
    for batch in [imported(owner, numbered(2)).batch for _ in range(2)]:
        uploads.discard(batch)
        run_work()

    assert not owner.postings.exists()
