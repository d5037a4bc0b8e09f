"""Run an import from its stored files: all of it or none of it, with its progress on show."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.taxonomy.announcing import announce
from skillmemory.taxonomy.catalogue import lock_taxonomy
from skillmemory.taxonomy.importers.attaching import Attacher
from skillmemory.taxonomy.importers.reading import MAX_BYTES, MAX_MEGABYTES, Contents, read_into
from skillmemory.taxonomy.importers.sheet import apply_sheet
from skillmemory.taxonomy.models import Change, Import, Upload
from skillmemory.taxonomy.vectors import embed_missing

COUNTS = {
    "read": gettext_lazy("Skills in the files"),
    "created": gettext_lazy("New skills"),
    "edited": gettext_lazy("Edited skills"),
    "merged": gettext_lazy("Merges"),
    "unmerged": gettext_lazy("Merges undone"),
    "attached": gettext_lazy("Attached to a known skill"),
    "labels": gettext_lazy("New labels"),
    "alternatives": gettext_lazy("Alternative labels to review"),
    "links": gettext_lazy("New links"),
    "skipped": gettext_lazy("Skipped: the name is too long"),
}
DRY_RUN_LIFETIME = timedelta(days=1)

_ALWAYS_SHOWN = ("read", "created")
_CHANGES_SHOWN = 200
_SAVING_STARTS, _INDEXING_STARTS = 10, 30


@transaction.atomic
def create_import(
    files: Sequence[tuple[str, bytes]], actor: User | None, *, is_dry_run: bool = False
) -> Import:
    check_size(sum(len(content) for _name, content in files))
    job = Import.objects.create(
        actor=actor,
        names=", ".join(name for name, _content in files),
        language=translation.get_language() or settings.LANGUAGE_CODE,
        is_dry_run=is_dry_run,
    )
    Upload.objects.bulk_create(Upload(job=job, name=name, content=data) for name, data in files)
    return job


def restart_for_real(import_id: int, actor: User) -> bool:
    """Return whether it was a finished dry run, so that a double click applies it once."""
    rehearsed = Import.objects.filter(pk=import_id, is_dry_run=True, status=Import.Status.DONE)
    fresh = {"status": Import.Status.WAITING, "percent": 0, "counts": {}, "details": ""}
    return bool(rehearsed.exclude(uploads=None).update(is_dry_run=False, actor=actor, **fresh))


def drop_expired_uploads() -> None:
    expired = timezone.now() - DRY_RUN_LIFETIME
    ended = (Import.Status.DONE, Import.Status.FAILED)
    Upload.objects.filter(job__status__in=ended, job__created_at__lt=expired).delete()


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(_("One import can have %(limit)d MB at most.") % {"limit": MAX_MEGABYTES})


def run_import(job: Import) -> None:
    """One that was interrupted carries on from its last finished stage."""
    with translation.override(job.language):
        try:
            if job.is_running and job.status != Import.Status.INDEXING:
                _save(job, _read(job))
        except Refusal as refusal:
            fail(job, str(refusal))
    if job.status == Import.Status.INDEXING:
        _index(job)


def fail(job: Import, reason: str) -> None:
    job.uploads.all().delete()
    _update(job, status=Import.Status.FAILED, details=reason)


def summary(job: Import) -> list[tuple[str, int]]:
    shown = (name for name in COUNTS if job.counts.get(name) or name in _ALWAYS_SHOWN)
    return [(str(COUNTS[name]), job.counts.get(name, 0)) for name in shown] if job.counts else []


def has_changes(job: Import) -> bool:
    return any(count for name, count in job.counts.items() if name not in ("read", "skipped"))


def _read(job: Import) -> Contents:
    _update(job, status=Import.Status.READING, percent=2)
    contents = Contents()
    for upload in job.uploads.order_by("pk"):
        read_into(contents, upload.name, bytes(upload.content))
    return contents


def _save(job: Import, contents: Contents) -> None:
    _update(job, status=Import.Status.SAVING, percent=_SAVING_STARTS)
    with transaction.atomic():
        with transaction.atomic():
            _apply(job, contents)
            transaction.set_rollback(job.is_dry_run)
        if not (job.is_dry_run and has_changes(job)):
            job.uploads.all().delete()
        if job.is_dry_run:
            _update(job, status=Import.Status.DONE, percent=100)
        else:
            _update(job, status=Import.Status.INDEXING, percent=_INDEXING_STARTS)


def _apply(job: Import, contents: Contents) -> None:
    lock_taxonomy()
    changes = apply_sheet(contents.sheet_rows, job.actor)
    counts = Counter(change.action for change in changes) + _attach(contents)
    job.counts = {**counts, "read": len(contents.concepts) + len(contents.sheet_rows)}
    job.details = "\n\n".join(map(_describe, changes[:_CHANGES_SHOWN]))
    if has_changes(job):
        lines = [job.names, *(f"{label}: {count}" for label, count in summary(job))]
        Change.objects.create(
            actor=job.actor, action=Change.Action.IMPORTED, detail="\n".join(lines)
        )


def _attach(contents: Contents) -> Counter[str]:
    if not (contents.concepts or contents.broader):
        return Counter()
    attacher = Attacher()
    for concept in contents.concepts.values():
        attacher.add(concept)
    attacher.save(contents.broader)
    return attacher.counts


def _index(job: Import) -> None:
    def report(share: float) -> None:
        _update(job, percent=_INDEXING_STARTS + int(share * (99 - _INDEXING_STARTS)))

    if has_changes(job):
        embed_missing(report)
        # Until autovacuum gets there, the planner would still take these tables to be small.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE taxonomy_skill, taxonomy_label, taxonomy_alternative")
    with transaction.atomic():
        if has_changes(job):
            announce()
        _update(job, status=Import.Status.DONE, percent=100)


def _describe(change: Change) -> str:
    slugs = " → ".join(skill.slug for skill in (change.skill, change.survivor) if skill)
    return f"{change}: {slugs}\n{change.detail}".strip()


def _update(job: Import, **fields: object) -> None:
    for name, value in fields.items():
        setattr(job, name, value)
    job.save()
