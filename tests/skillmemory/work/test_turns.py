"""Long work that holds a lock takes one worker, however often it is asked for."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest
from django.db import connection

from accounts.models import User
from interviews import consolidation
from interviews.consolidation.tasks import consolidate_person
from skillmemory import relinking
from skillmemory.tasks import relink_person
from skillmemory.taxonomy import announcing
from skillmemory.taxonomy.tasks import import_taxonomy, spread_change
from skillmemory.work import chores
from skillmemory.work.models import Work

PATIENCE = 30


@pytest.fixture
def people(committed_db):
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = '1s'")  # A worker that waits fails, and counts it.
    yield [User.objects.create_user(f"{name}@example.com") for name in ("ana", "bruno")]
    Work.objects.all().delete()


def row_for(chore, owner=None):
    subject_id = owner.pk if owner else 0
    return Work.objects.create(chore=chore.name, subject_id=subject_id, owner=owner, queue="batch")


def attempts_after_offering(work):
    """None once it is done."""
    chores.perform(work.pk)
    return Work.objects.filter(pk=work.pk).values_list("attempts", flat=True).first()


@contextmanager
def another_worker_in(work, monkeypatch, module, name):
    inside, may_go_on = Event(), Event()

    def pause(*arguments):
        if not inside.is_set():
            inside.set()
            may_go_on.wait(PATIENCE)

    def perform():
        chores.perform(work.pk)
        connection.close()

    monkeypatch.setattr(module, name, pause)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(perform)
        try:
            assert inside.wait(PATIENCE)
            yield
        finally:
            may_go_on.set()
        running.result()


@pytest.mark.parametrize("chore", [relink_person, consolidate_person])
def test_while_a_person_is_relinked_their_work_waits_and_other_people_go_on(
    people, monkeypatch, chore
):
    ana, bruno = people
    first, second = row_for(relink_person, ana), row_for(chore, ana)
    with another_worker_in(first, monkeypatch, relinking, "drop_unused_skills"):
        assert attempts_after_offering(second) == 0
        assert attempts_after_offering(row_for(chore, bruno)) is None
    assert attempts_after_offering(second) is None


def test_relinking_lets_a_step_under_way_end_and_then_goes_before_later_ones(people, monkeypatch):
    ana = people[0]
    step, relink, later = (
        row_for(chore, ana) for chore in (consolidate_person, relink_person, consolidate_person)
    )
    with another_worker_in(step, monkeypatch, consolidation, "close_interviews"):
        assert list(map(attempts_after_offering, (relink, later))) == [0, 0]
    assert list(map(attempts_after_offering, (later, relink, later))) == [0, None, None]


@pytest.mark.parametrize("chore", [spread_change, import_taxonomy])
def test_changes_to_the_taxonomy_take_one_worker_between_them(people, monkeypatch, chore):
    first, second = row_for(spread_change), row_for(chore)
    with another_worker_in(first, monkeypatch, announcing, "embed_missing"):
        assert attempts_after_offering(second) == 0
        assert attempts_after_offering(row_for(consolidate_person, people[0])) is None
    assert attempts_after_offering(second) is None
