from celery import shared_task
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from skillmemory.taxonomy.announcing import spread_change
from skillmemory.taxonomy.importers.jobs import drop_expired_uploads, run_import
from skillmemory.taxonomy.models import Import
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue

__all__ = ["import_taxonomy", "spread_change"]


def _mark_failed(import_id: int) -> None:
    """Its files stay for a day, so that an admin can retry."""
    if (job := Import.objects.filter(pk=import_id).first()) and job.is_running:
        with translation.override(job.language):
            job.details = _("The worker stopped during this import. Upload the files again.")
        job.status = Import.Status.FAILED
        job.save(update_fields=["status", "details"])


def _revive(import_id: int) -> bool:
    """Its files are deleted once they have been applied, and then only the indexing is left."""
    failed = Import.objects.filter(pk=import_id, status=Import.Status.FAILED)
    applied = failed.filter(is_dry_run=False).exclude(counts={})
    return bool(
        failed.exclude(uploads=None).update(status=Import.Status.WAITING, percent=0, details="")
        or applied.update(status=Import.Status.INDEXING, details="")
    )


@chore(
    "import_taxonomy",
    Queue.BATCH,
    give_up=_mark_failed,
    runs_alone=True,
    revive=_revive,
    title=gettext_lazy("Importing a taxonomy"),
)
def import_taxonomy(import_id: int) -> None:
    if job := Import.objects.filter(pk=import_id).first():
        run_import(job)


@shared_task  # type: ignore[untyped-decorator]
def expire_dry_runs() -> None:
    drop_expired_uploads()
