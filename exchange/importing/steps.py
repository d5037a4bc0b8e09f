"""Check or save an upload a few rows at a time, so that the person's other writes get a turn."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.utils import translation

from accounts.locking import lock_account
from accounts.refusals import Refusal
from exchange import archive
from exchange.importing.matching import filed_elsewhere, match
from exchange.importing.models import Upload
from exchange.importing.saving import save_row
from exchange.interop.reading import Format
from skillmemory.taxonomy.identity import Identifier

ROWS_PER_STEP = 50


@transaction.atomic
def take_step(upload_id: int) -> Upload | None:
    """Returns the upload as the step leaves it, unless it is gone."""
    uploads = Upload.objects.filter(pk=upload_id).defer("archive")
    if unlocked := uploads.first():
        lock_account(unlocked.owner)
    upload = uploads.first()
    if upload and upload.is_working:
        with translation.override(upload.language):
            if upload.format == Format.ARCHIVE:
                _read_archive(upload)
            elif upload.status == Upload.Status.CHECKING:
                _match_some(upload)
            else:
                _save_some(upload)
    return upload


def fail(upload: Upload, error: str) -> None:
    upload.rows.all().delete()
    upload.status, upload.error = Upload.Status.FAILED, error
    upload.archive, upload.report = b"", {}
    upload.save(update_fields=["status", "error", "archive", "report"])


def _match_some(upload: Upload) -> None:
    waiting = upload.rows.filter(is_matched=False)
    rows, identifier = list(waiting[:ROWS_PER_STEP]), Identifier(upload.owner)
    for row in rows:
        match(row, identifier, suggesting=upload.format == Format.MEM0)
    changed = ["wording", "is_skill_suggested", "skill", "stance", "is_matched"]
    upload.rows.bulk_update(rows, changed)
    if not waiting.exists():
        upload.rows.filter(pk__in=filed_elsewhere(upload)).update(is_included=False)
        upload.status = Upload.Status.READY
        upload.save(update_fields=["status"])


def _save_some(upload: Upload) -> None:
    rows, identifier = list(upload.rows.all()[:ROWS_PER_STEP]), Identifier(upload.owner)
    upload.saved = Counter(upload.saved) + Counter(save_row(row, identifier).value for row in rows)
    upload.rows.filter(pk__in=[row.pk for row in rows]).delete()
    if not upload.rows.exists():
        upload.status = Upload.Status.DONE
    upload.save(update_fields=["saved", "status"])


def _read_archive(upload: Upload) -> None:
    data = bytes(upload.archive)
    try:
        with transaction.atomic():
            if upload.status == Upload.Status.CHECKING:
                upload.report = _as_json(archive.preview(upload.owner, data))
                upload.status = Upload.Status.READY
                upload.save(update_fields=["report", "status"])
            else:
                upload.report = _as_json(archive.restore(upload.owner, data)) | {"clashes": []}
                upload.status, upload.archive = Upload.Status.DONE, b""
                upload.save(update_fields=["report", "status", "archive"])
    except Refusal as refusal:
        fail(upload, str(refusal))


def _as_json(report: archive.Report) -> dict[str, Any]:
    return {
        "is_empty": report.is_empty,
        "added": report.added,
        "lines": [(str(label), count) for label, count in report.lines],
        "already_here": report.already_here,
        "clashes": [asdict(clash) for clash in report.clashes],
    }
