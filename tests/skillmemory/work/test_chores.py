import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from celery import current_app
from django.db import connection, transaction
from django.utils import timezone

from skillmemory.work import chores
from skillmemory.work.models import Work


@pytest.fixture
def redis_away(monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"redis://127.0.0.1:{unused.getsockname()[1]}"
        monkeypatch.setenv("CELERY_BROKER_WRITE_URL", url)
        yield


def queued(queue="batch"):
    with current_app.connection_for_write() as broker:
        return broker.default_channel.queue_purge(queue)


def declare(run, **options):
    return chores.chore("test_chore", queue="batch", **options)(run)


def test_work_that_is_done_leaves_no_row(owner):
    done = []
    declare(done.append).request(7, owner)
    work = Work.objects.get()

    chores.perform(work.pk)
    chores.perform(work.pk)
    assert done == [7]
    assert not Work.objects.exists()


def test_work_is_not_asked_for_by_a_transaction_that_fails(owner):
    with transaction.atomic():
        declare(print).request(7, owner)
        transaction.set_rollback(True)
    assert not Work.objects.exists()


def test_failing_work_is_retried_and_then_given_up(owner, caplog):
    attempts, given_up, private = [], [], "words from a CV"

    def fail(subject_id):
        attempts.append(subject_id)
        raise ValueError(private)

    declare(fail, give_up=given_up.append).request(7, owner)
    for _ in range(chores.MAX_ATTEMPTS + 3):
        chores.perform(Work.objects.get().pk)

    assert (len(attempts), given_up) == (chores.MAX_ATTEMPTS, [7])
    assert Work.objects.get().error == "ValueError"
    assert private not in caplog.text


def test_the_sweeper_sends_only_overdue_work(owner):
    queued()
    for subject_id in (1, 2, 3):
        declare(print).request(subject_id, owner)
    Work.objects.exclude(subject_id=1).update(requeue_at=timezone.now())
    Work.objects.filter(subject_id=3).update(failed_at=timezone.now())

    assert chores.requeue_stalled() == queued() == 1
    assert chores.requeue_stalled() == 0


def test_work_waits_in_postgres_while_redis_is_away(
    owner, redis_away, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        declare(print).request(7, owner)
    Work.objects.update(requeue_at=timezone.now())

    assert chores.requeue_stalled() == 0
    assert Work.objects.get().attempts == 0


def test_two_workers_never_run_one_row_at_once(committed_db):
    started, release, runs = Event(), Event(), []

    def slow(subject_id):
        runs.append(subject_id)
        started.set()
        release.wait(30)

    def work_elsewhere(work_id):
        chores.perform(work_id)
        connection.close()

    work = Work.objects.create(chore=declare(slow).name, subject_id=7, queue="batch")
    with ThreadPoolExecutor(1) as pool:
        pool.submit(work_elsewhere, work.pk)
        started.wait(30)
        chores.perform(work.pk)
        release.set()
    assert runs == [7]
