from celery import shared_task
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.locking import lock_account
from exchange.importing import steps
from exchange.importing.access import expired
from exchange.importing.models import Upload
from exchange.interop.reading import Format
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue


def _give_up(upload_id: int) -> None:
    if (upload := Upload.objects.filter(pk=upload_id).first()) and upload.is_working:
        lock_account(upload.owner)
        with translation.override(upload.language):
            error = _("The import stopped part way. Upload the file again: nothing is added twice.")
        # What was staged stays for its day, so that an admin can retry.
        Upload.objects.filter(pk=upload_id).update(status=Upload.Status.FAILED, error=error)


def _revive(upload_id: int) -> bool:
    """One that was fully checked can only have failed after the person confirmed it."""
    failed = Upload.objects.filter(~expired(), pk=upload_id, status=Upload.Status.FAILED)
    upload = failed.exclude(archive=b"", rows=None).defer("archive").first()
    if upload is None:
        return False
    if upload.format == Format.ARCHIVE:
        is_checked = bool(upload.report)
    else:
        # Rows with a problem need no checking, and are dropped on confirming.
        is_checked = not upload.rows.exclude(is_matched=True, problem="").exists()
    status = Upload.Status.SAVING if is_checked else Upload.Status.CHECKING
    return bool(failed.update(status=status, error=""))


@chore(
    "advance_import",
    Queue.BATCH,
    give_up=_give_up,
    revive=_revive,
    title=gettext_lazy("Importing a person’s data"),
)
def advance_import(upload_id: int) -> None:
    with transaction.atomic():
        if (upload := steps.take_step(upload_id)) and upload.is_working:
            advance_import.request_once(upload.pk, upload.owner)


@shared_task  # type: ignore[untyped-decorator]
def expire_imports() -> None:
    Upload.objects.filter(expired()).delete()
