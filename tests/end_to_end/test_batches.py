import redis
from django.conf import settings
from django.db.models import Count
from django.utils import timezone
from playwright.sync_api import expect

from interviews.batches.models import BatchRow
from interviews.postings.models import Posting
from skillmemory.work.models import Work
from tests.config.installation import eventually
from tests.interviews.batches.uploading import numbered

ROWS = 300


def worker_child(stack):
    """The scheduler is a child too, but it never loads the embedder."""
    return max(stack.worker.children(), key=lambda child: child.memory_info().rss)


def empty_redis():
    """Of this installation's keys only, since TEST_REDIS_URL may name a shared server."""
    with redis.Redis.from_url(settings.REDIS_URL) as server:
        server.delete(*server.keys(f"{settings.INSTALLATION}*"))


def test_a_killed_worker_and_an_emptied_redis_lose_and_repeat_nothing(newcomer, stack):
    page = newcomer().page
    page.goto("/jobs/uploads/")
    upload = {"name": "jobs.csv", "mimeType": "text/csv", "buffer": numbered(ROWS).read()}
    page.set_input_files("[name=file]", upload)
    page.get_by_role("button", name="Upload and rank").click(no_wait_after=True)
    assert eventually(Posting.objects.exists)

    victim = worker_child(stack)
    victim.suspend()
    assert BatchRow.objects.filter(status="waiting").exists()
    empty_redis()
    victim.kill()
    Work.objects.update(requeue_at=timezone.now())

    expect(page.get_by_role("heading", name=f"{ROWS} jobs analysed")).to_be_visible()
    requirements = Posting.objects.annotate(count=Count("requirements"))
    assert list(requirements.values_list("count", flat=True)) == [2] * ROWS
