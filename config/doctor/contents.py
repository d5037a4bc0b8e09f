"""What the database holds. Import this only once Django is set up."""

from datetime import timedelta

from django.conf import settings
from django.urls import reverse

from accounts.models import User
from config.doctor.report import Findings, note, ok, problem
from config.doctor.servers import PREPARE
from config.local import processes
from config.local.messages import counted
from skillmemory.language import embedder
from skillmemory.retrieval import reembedding
from skillmemory.taxonomy.models import Edition, Skill
from skillmemory.work.depth import Depth, queue_depths

STALLED_AFTER = timedelta(minutes=5)
# A busy queue has nothing running for an instant between two pieces of work.
_BETWEEN_WORK_SECONDS = 2


def taxonomy() -> Findings:
    count = Skill.objects.filter(owner=None).count()
    if count and Edition.objects.exclude(bundle_digest="").exists():
        yield ok(counted(count, "skill"))
    else:
        yield problem("It is not loaded.", PREPARE)


def vectors() -> Findings:
    progress = reembedding.progress()
    if not Skill.objects.exclude(vector=None).exists():
        yield problem("No skill has one, so nothing is found by meaning.", PREPARE)
    elif progress.model != embedder.NAME:
        yield note(
            f"The site last ran with {progress.model}, but {embedder.NAME} is chosen here.",
            "Correct SKILLMEMORY_EMBEDDER, or restart the site to re-embed with it.",
        )
    elif progress.left:
        yield note(
            f"{progress.left:,} of {progress.total:,} await re-embedding.",
            "Keep the site running. Until then, search by meaning finds less.",
        )
    else:
        yield ok(f"all are from {embedder.NAME}")


def admins() -> Findings:
    if count := User.objects.filter(is_superuser=True, is_staff=True, is_active=True).count():
        yield ok(counted(count, "admin"))
    else:
        yield note("There is no admin.", "Run the command make_admin EMAIL.")


def work(*, is_running: bool) -> Findings:
    findings = []
    if is_running and not processes.wait_until(
        lambda: not _stalled(), _BETWEEN_WORK_SECONDS, interval=0.1
    ):
        findings += [
            problem(
                f"The {depth.queue} queue has stalled, with {depth.waiting:,} waiting.",
                "Restart its worker. No work is lost.",
            )
            for depth in _stalled()
        ]
    depths = queue_depths()
    if failed := sum(depth.failed for depth in depths):
        page = settings.SITE_URL + reverse("admin:work")
        findings.append(note(f"{counted(failed, 'task')} failed.", f"Press Retry at {page}"))
    yield from findings or [ok(f"{sum(depth.waiting for depth in depths):,} waiting, none failed")]


def _stalled() -> list[Depth]:
    return [
        depth
        for depth in queue_depths()
        if not depth.running and depth.longest_wait and depth.longest_wait > STALLED_AFTER
    ]
