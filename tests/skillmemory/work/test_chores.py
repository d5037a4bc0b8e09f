import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
import redis
from celery import current_app
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from config.logs import DiscreetFormatter
from skillmemory.work import chores, tasks
from skillmemory.work.claims import claim_named
from skillmemory.work.models import Work
from skillmemory.work.outages import is_outage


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
    logged = DiscreetFormatter().format(caplog.records[0])
    assert ("ValueError" in logged, private in logged) == (True, False)


def test_the_sweeper_sends_only_overdue_work(owner):
    queued()
    for subject_id in (1, 2, 3):
        declare(print).request(subject_id, owner)
    Work.objects.exclude(subject_id=1).update(requeue_at=timezone.now())
    Work.objects.filter(subject_id=3).update(failed_at=timezone.now())

    assert chores.requeue_stalled() == queued() == 1
    assert chores.requeue_stalled() == 0


def test_a_sweep_that_waited_in_a_long_queue_leaves_what_was_sent_after_it(owner):
    queued()
    sent_at = timezone.now()
    declare(print).request(7, owner)
    Work.objects.update(requeue_at=timezone.now())

    tasks.sweep("batch", sent_at.timestamp())
    tasks.sweep("interactive", timezone.now().timestamp())
    assert queued() == 0
    for _ in range(2):
        tasks.sweep("batch", timezone.now().timestamp())
    assert queued() == 1


def test_messages_share_one_connection_to_redis(owner, settings):
    def connections_after(subject_ids):
        for subject_id in subject_ids:
            declare(print).request(subject_id, owner)
        Work.objects.update(requeue_at=timezone.now())
        assert chores.requeue_stalled() == Work.objects.count()
        return server.info("stats")["total_connections_received"]

    with redis.Redis.from_url(settings.REDIS_URL) as server:
        before = connections_after([0])
        assert connections_after(range(1, 50)) - before < 25


def test_work_waits_in_postgres_while_redis_is_away(
    owner, redis_away, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        declare(print).request(7, owner)
    Work.objects.update(requeue_at=timezone.now())

    assert chores.requeue_stalled() == 0
    assert Work.objects.get().attempts == 0


def execute(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


HANG_UP = "SELECT pg_terminate_backend(pg_backend_pid())"


@pytest.mark.parametrize("surroundings", [transaction.atomic, lambda: claim_named("test", 7)])
def test_losing_the_database_uses_up_no_attempt(committed_db, surroundings):
    runs = []

    def unlucky(subject_id):
        runs.append(subject_id)
        if len(runs) <= chores.MAX_ATTEMPTS:
            with surroundings():
                execute(HANG_UP)

    work = Work.objects.create(chore=declare(unlucky).name, subject_id=7, queue="batch")
    for _ in range(chores.MAX_ATTEMPTS + 1):
        chores.perform(work.pk)
    assert len(runs) == chores.MAX_ATTEMPTS + 1
    assert not Work.objects.exists()


@pytest.mark.parametrize(
    ("statement", "is_away"),
    [(HANG_UP, True), ("SET statement_timeout = 1; SELECT pg_sleep(1)", False)],
)
def test_only_a_database_that_is_away_is_an_outage(committed_db, statement, is_away):
    with pytest.raises(OperationalError) as raised:
        execute(statement)
    connection.close()
    assert is_outage(raised.value) == is_away


def test_a_chore_that_carries_on_keeps_its_latest_failure(owner):
    declared = declare(print, carries_on=True)
    for _ in range(2):
        declared.request(7, owner)
        Work.objects.filter(failed_at=None).update(attempts=chores.MAX_ATTEMPTS)
        chores.perform(latest := Work.objects.latest("pk").pk)
    declared.request(7, owner)
    assert Work.objects.exclude(failed_at=None).get().pk == latest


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


def test_work_left_for_later_is_one_row_until_somebody_asks_for_it_now(owner):
    later = declare(lambda subject_id: None)
    for _ in range(3):
        later.request_later(7, owner)
    assert (Work.objects.count(), chores.requeue_stalled()) == (1, 0)
    assert chores.requeue_stalled(due_by=timezone.now() + chores.LATER) == 1

    Work.objects.update(requeue_at=timezone.now() + chores.LATER)
    later.request_once(7, owner)
    assert Work.objects.get().requeue_at <= timezone.now() + chores.PATIENCE
