from datetime import datetime
from functools import partial

from ninja import Field, File, Form, Header, Query, Router, Schema, UploadedFile

from accounts.api import TokenAuth
from accounts.idempotency import NO_KEY, Idempotency
from accounts.paging import Page, Paging, page_of
from accounts.requests import Request
from interviews.batches import uploads
from interviews.batches.access import own_batch, own_unclear_file
from interviews.batches.models import BatchRow
from interviews.batches.progress import Progress, Status, progress_of, progress_of_each

router = Router(tags=["Batches"])


class ColumnsIn(Schema):
    text: str
    title: str | None = None
    company: str | None = None


class UnclearFileOut(Schema):
    id: int
    name: str
    headers: list[str]
    preview: list[list[str]]


class ListedBatchOut(Schema):
    id: int = Field(validation_alias="batch.id")
    name: str = Field(validation_alias="batch.name")
    created_at: datetime = Field(validation_alias="batch.created_at")
    status: Status
    total: int
    analysed: int
    duplicates: int
    failed: int
    waiting: int
    needs_text: int = Field(description="How many of the failed rows have no description.")
    left_out: int = Field(description="Rows, sheets and files that are no posting. Not in `total`.")


class BatchOut(ListedBatchOut):
    unclear_files: list[UnclearFileOut]


class RowOut(Schema):
    source: str
    title: str
    company: str
    status: BatchRow.Status
    reason: str
    posting_id: int | None


@router.get("/batches", response=Page[ListedBatchOut])
def list_batches(request: Request, paging: Query[Paging]) -> dict[str, object]:
    """Your batches, newest first."""
    batches = request.user.batches.filter(is_discarded=False)
    return page_of(request, paging, batches, progress_of_each)


@router.post("/batches", response=BatchOut, auth=TokenAuth(is_costly=True))
def create_batch(
    request: Request,
    file: File[list[UploadedFile]],
    text_column: Form[str] = "",
    idempotency: Header[Idempotency] = NO_KEY,
) -> Progress:
    """Store one or more files of postings. A worker reads them."""
    columns = {"text": text_column} if text_column else None
    start = partial(uploads.start_batch, request.user, file, columns)
    batches = request.user.batches.filter(is_discarded=False)
    return progress_of(idempotency.once(request.user, batches, start))


@router.get("/batches/{int:batch_id}", response=BatchOut)
def get_batch(request: Request, batch_id: int) -> Progress:
    return progress_of(own_batch(request.user, batch_id))


@router.get("/batches/{int:batch_id}/rows", response=Page[RowOut])
def list_rows(
    request: Request, batch_id: int, paging: Query[Paging], status: BatchRow.Status | None = None
) -> dict[str, object]:
    rows = own_batch(request.user, batch_id).rows.defer("text")
    return page_of(request, paging, rows.filter(status=status) if status else rows)


@router.post("/batches/{int:batch_id}/cancel", response=BatchOut)
def cancel_batch(request: Request, batch_id: int) -> Progress:
    uploads.cancel(batch := own_batch(request.user, batch_id))
    return progress_of(batch)


@router.post("/batches/{int:batch_id}/retry", response=BatchOut, auth=TokenAuth(is_costly=True))
def retry_batch(request: Request, batch_id: int) -> Progress:
    """Take up the rows that were cancelled, or that failed by no fault of their own."""
    uploads.retry(batch := own_batch(request.user, batch_id))
    return progress_of(batch)


@router.put("/batch-files/{int:file_id}/columns", response=BatchOut)
def choose_columns(request: Request, file_id: int, columns: ColumnsIn) -> Progress:
    """Say which column is which, for one of a batch's `unclear_files`."""
    file = own_unclear_file(request.user, file_id)
    uploads.choose_columns(file, columns.model_dump(exclude_none=True))
    return progress_of(file.batch)
