import socket
from datetime import timedelta

import pytest
import redis
from django.urls import reverse
from django.utils import timezone

from exchange.workload.retrying import failed_work, retry
from interviews.postings.intake import add_posting
from skillmemory.work import presence
from skillmemory.work.claims import claim
from skillmemory.work.depth import queue_depths
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.curating import make_curator

PAGE, RETRY, DISMISS = (f"/admin/work/work/{part}" for part in ("", "retry/", "dismiss/"))


def work(owner, chore="index_memory", queue="batch", **fields):
    return Work.objects.create(owner=owner, chore=chore, subject_id=owner.pk, queue=queue, **fields)


def failure(owner, chore="index_memory"):
    return work(owner, chore, attempts=3, error="KeyError", failed_at=timezone.now())


def waiting():
    return list(Work.objects.filter(failed_at=None).values_list("chore", "attempts"))


def test_each_queue_counts_what_waits_runs_and_failed(owner):
    running, oldest, _ = (work(owner) for _ in range(3))
    for row, hours in ((running, 5), (oldest, 2), (failure(owner), 9)):
        Work.objects.filter(pk=row.pk).update(created_at=timezone.now() - timedelta(hours=hours))
    with claim(running.pk):
        interactive, batch = queue_depths()
    assert (batch.waiting, batch.running, batch.failed) == (2, 1, 1)
    assert batch.longest_wait // timedelta(hours=1) == 2
    assert (interactive.waiting, interactive.longest_wait) == (0, None)


def test_failures_are_named_in_the_admins_language_and_say_nothing_of_their_owner(admin, owner):
    add_posting(owner, "Requirements:\n- Zorbuild", title="Quillmark")
    Work.objects.update(failed_at=timezone.now(), error="KeyError")
    assert PAGE in admin.get(reverse("admin:index")).text
    page = admin.get(PAGE).text
    assert "Analysing a job" in page
    assert "KeyError" in page
    assert not any(text in page for text in ("Zorbuild", "Quillmark", owner.email))
    assert "Analizar una oferta" in admin.get(PAGE, headers={"Accept-Language": "es"}).text


def test_the_page_works_while_redis_is_down(admin, owner, monkeypatch):
    failure(owner)
    assert "Redis is up" in admin.get(PAGE).text
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(
            presence, "_redis", lambda: redis.Redis(*deaf.getsockname(), retry=None)
        )
        page = admin.get(PAGE).text
    assert "Redis is down" in page
    assert "Indexing a person’s answers" in page


def test_only_the_chosen_work_is_retried_and_a_second_click_adds_nothing(admin, owner):
    chosen, other = failure(owner), failure(owner, "relink_person")
    first, second = (admin.post(RETRY, {"work": chosen.pk}, follow=True).text for _ in range(2))
    assert "1 task is queued again" in first
    assert "already been retried" in second
    assert waiting() == [("index_memory", 0)]
    assert failed_work().get() == other


def test_of_two_requests_that_both_saw_a_failure_one_retries_it(owner):
    failure(owner)
    seen_by_both = list(failed_work())
    assert [retry(seen_by_both), retry(seen_by_both)] == [1, 0]
    assert len(waiting()) == 1


def test_dismissing_drops_only_failed_work(admin, owner):
    admin.post(DISMISS, {"work": [failure(owner).pk, (alive := work(owner)).pk]})
    assert Work.objects.get() == alive


@pytest.mark.parametrize("posted", [{}, {"work": "x"}, {"work": "9" * 5000}])
def test_a_choice_of_nothing_is_explained(admin, posted):
    assert "Tick at least one task" in admin.post(RETRY, posted, follow=True).text


def test_it_takes_an_admin_and_a_post(admin, owner):
    failure(owner)
    curator = client_for(make_curator())
    assert PAGE not in curator.get(reverse("admin:index")).text
    assert curator.get(PAGE).status_code == 403
    for address in (RETRY, DISMISS):
        assert curator.post(address, {"all": ""}).status_code == 403
        assert admin.get(address, {"all": ""}).status_code == 405
    assert failed_work().exists()
