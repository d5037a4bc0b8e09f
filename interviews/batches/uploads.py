"""What a person does with a batch: start it, stop it, answer its questions, take it back."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.languages import current_language
from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.storage import require_room
from interviews.batches import storage
from interviews.batches.models import Batch, BatchFile, BatchRow
from interviews.batches.progress import RETRYABLE
from interviews.batches.reading import hold_up
from interviews.batches.tasks import advance_batches
from interviews.postings.files import MAX_BYTES
from interviews.postings.files.limits import MEGABYTE
from skillmemory.language.typed import one_line

MAX_FILES = 200
COLUMN_ROLES = ("text", "title", "company")

Outcome = BatchRow.Status


@transaction.atomic
def start_batch(
    owner: User, files: Sequence[File[bytes]], columns: Mapping[str, str] | None = None
) -> Batch:
    """Only stores the files, so it is quick however many rows they hold."""
    _check_limits(files)
    require_room(owner, sum(file.size for file in files), afresh=True)
    batch = owner.batches.create(
        name=_name_of(files[0]), file_count=len(files), language=current_language()
    )
    for file in files:
        storage.keep(batch, _name_of(file), file)
    if columns:
        batch.files.update(columns={role: one_line(header) for role, header in columns.items()})
    _carry_on(batch)
    return batch


@transaction.atomic
def choose_columns(file: BatchFile, columns: Mapping[str, str]) -> None:
    """The choice also settles the batch's other files that have the same headers."""
    if columns.get("text") not in file.headers:
        raise Refusal(_("Choose the column that holds the text of the postings."))
    if unknown := [header for header in columns.values() if header not in ["", *file.headers]]:
        raise Refusal(_("The file has no column called “%(name)s”.") % {"name": unknown[0]})
    lock_account(file.batch.owner)
    alike = file.batch.files.filter(headers=file.headers, holdup__status=Outcome.NEEDS_COLUMNS)
    alike.update(columns=dict(columns))
    BatchRow.objects.filter(file__in=alike).delete()
    _carry_on(file.batch)


def cancel(batch: Batch) -> None:
    """Jobs that are already analysed stay, and `retry` takes up the rest."""
    with transaction.atomic():
        # A file that is being read ends first. It may be a ZIP, which then leaves more files.
        while unread := list(batch.files.filter(holdup=None).values_list("pk", flat=True)):
            for file in batch.files.filter(pk__in=unread).select_for_update():
                hold_up(file, Outcome.CANCELLED)
        lock_account(batch.owner)
        batch.rows.filter(status=Outcome.WAITING).update(status=Outcome.CANCELLED)


@transaction.atomic
def retry(batch: Batch) -> None:
    lock_account(batch.owner)
    rows = batch.rows.filter(status__in=RETRYABLE)
    rows.exclude(file=None).delete()
    rows.update(status=Outcome.WAITING, reason="")
    Batch.objects.filter(pk=batch.pk).update(tried_until=0)
    _carry_on(batch)


@transaction.atomic
def discard(batch: Batch) -> None:
    cancel(batch)
    Batch.objects.filter(pk=batch.pk).update(is_discarded=True)
    _carry_on(batch)


def _carry_on(batch: Batch) -> None:
    lock_account(batch.owner)
    advance_batches.request_once(batch.owner_id, batch.owner)


def _check_limits(files: Sequence[File[bytes]]) -> None:
    if not files:
        raise Refusal(_("Choose at least one file."))
    if len(files) > MAX_FILES:
        message = _("One upload can have %(limit)d files at most. Put them in a ZIP.")
        raise Refusal(message % {"limit": MAX_FILES})
    if sum(file.size for file in files) > MAX_BYTES:
        message = _("One upload can have %(limit)d MB at most. Split it into smaller ones.")
        raise Refusal(message % {"limit": MAX_BYTES // MEGABYTE})


def _name_of(file: File[bytes]) -> str:
    return one_line(PurePath(file.name or "").name)
