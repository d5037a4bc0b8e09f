"""Turn a batch's files into rows."""

import io
from collections.abc import Iterator
from itertools import islice

from django.db import transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.storage import StorageFull, require_room
from interviews.batches import storage
from interviews.batches.models import Batch, BatchFile, BatchRow
from interviews.mistaken_cvs import looks_like_a_cv
from interviews.postings.arrivals import is_web_address, length_problem
from interviews.postings.facts.details import details_in
from interviews.postings.files import (
    MAX_ROWS,
    AmbiguousColumns,
    NotAPosting,
    PostingRow,
    UnreadablePostings,
    Upload,
    files_within,
    read_postings,
)
from interviews.postings.files.rows import Member
from interviews.postings.models import MAX_TITLE_LENGTH
from skillmemory.language.typed import one_line

_ROWS_PER_INSERT = 200


@transaction.atomic
def read_file(file: BatchFile) -> None:
    """All of a file's rows appear at once, or none do."""
    stored = BatchFile.objects.filter(pk=file.pk)
    if not stored.select_for_update().first() or BatchRow.objects.filter(file=file).exists():
        return
    try:
        with transaction.atomic():
            _unfold(file.batch, storage.fetch(file))
            stored.delete()
            # Unpacked, it may be far larger. A ZIP's many files are checked a step at a time.
            if not file.is_member:
                require_room(file.batch.owner, afresh=True)
    except StorageFull as full:
        hold_up(file, BatchRow.Status.FAILED, str(full))
    except AmbiguousColumns as doubt:
        stored.update(headers=doubt.headers, preview=doubt.preview)
        hold_up(file, BatchRow.Status.NEEDS_COLUMNS, str(doubt))
    except UnreadablePostings as refusal:
        _refuse(file.batch, file.name, refusal)
        stored.delete()


def hold_up(file: BatchFile, status: BatchRow.Status, reason: str = "") -> None:
    BatchRow.objects.get_or_create(
        file=file,
        defaults={
            "batch_id": file.batch_id,
            "source": file.name,
            "status": status,
            "reason": reason,
        },
    )


def _unfold(batch: Batch, upload: Upload) -> None:
    if members := files_within(upload):
        for member in members:
            _keep_member(batch, member)
    else:
        rows = read_postings(upload.data, upload.name, upload.columns, with_notes=True)
        _add_rows(batch, (_unless_a_cv(row, upload) for row in rows))


def _unless_a_cv(row: PostingRow, upload: Upload) -> PostingRow:
    """A folder of postings may hold the person's CV too."""
    if row.source != upload.name or row.title or not looks_like_a_cv(row.text):
        return row
    note = _("This looks like a CV. If it is a posting, paste its text in “Add a job”.")
    return PostingRow(source=row.source, problem=note, is_left_out=True)


def _keep_member(batch: Batch, member: Member) -> None:
    try:
        storage.keep(batch, member.name, io.BytesIO(member.unpack()), is_member=True)
    except UnreadablePostings as refusal:
        _refuse(batch, member.name, refusal)


def _add_rows(batch: Batch, postings: Iterator[PostingRow]) -> None:
    while rows := [_row(batch, posting) for posting in islice(postings, _ROWS_PER_INSERT)]:
        BatchRow.objects.bulk_create(rows)
    if batch.rows.count() > MAX_ROWS:
        message = _("One upload can hold %(limit)d rows at most. Upload this file on its own.")
        raise UnreadablePostings(message % {"limit": MAX_ROWS})


def _row(batch: Batch, posting: PostingRow) -> BatchRow:
    """A title that is too long or a link that is broken is no reason to lose the posting."""
    row = BatchRow(
        batch=batch,
        source=posting.source,
        title=_shortened(posting.title),
        company=_shortened(posting.company),
        url=posting.url if is_web_address(posting.url) else "",
        details=details_in(posting.fields),
    )
    if posting.is_left_out:
        row.status, row.reason = BatchRow.Status.LEFT_OUT, posting.problem
    elif problem := length_problem(posting.text):
        row.status, row.reason = BatchRow.Status.REFUSED, problem
    elif posting.problem and not (row.title or row.url):
        row.status, row.reason = BatchRow.Status.REFUSED, posting.problem
    else:
        row.text, row.reason = posting.text, posting.problem
    return row


def _shortened(name: str) -> str:
    name = one_line(name)
    return name if len(name) <= MAX_TITLE_LENGTH else Truncator(name).chars(MAX_TITLE_LENGTH)


def _refuse(batch: Batch, source: str, refusal: UnreadablePostings) -> None:
    is_other = isinstance(refusal, NotAPosting)
    status = BatchRow.Status.LEFT_OUT if is_other else BatchRow.Status.REFUSED
    batch.rows.create(source=source, status=status, reason=str(refusal))
