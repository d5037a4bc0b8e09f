from datetime import datetime
from typing import Any

from django.http import FileResponse
from django.shortcuts import get_object_or_404
from ninja import Field, File, Form, Query, Router, Schema, Status, UploadedFile

from accounts.api import TokenAuth, file_reply
from accounts.paging import Page, Paging, page_of
from accounts.refusals import Refusal
from accounts.requests import Request
from exchange.importing import staging
from exchange.importing.access import own_upload
from exchange.importing.models import Upload
from exchange.importing.outcomes import Outcome, preview_of
from exchange.importing.progress import rows_done
from exchange.importing.views import download
from exchange.interop.reading import DateOrder, Format
from exchange.interop.writing import System, export_for
from skillmemory.models import Stance

router = Router(tags=["Import and export"])


class ImportOut(Schema):
    id: int
    name: str
    format: Format
    status: Upload.Status
    total: int
    done: int = Field(description="How many rows have been checked, or saved.")
    counts: dict[str, int] = Field(
        description="Rows by outcome: foreseen, then as they were saved."
    )
    report: dict[str, Any] = Field(description="For a Skill Memory export, which has no rows.")
    notes: list[str]
    error: str

    @staticmethod
    def resolve_done(upload: Upload) -> int:
        return rows_done(upload)

    @staticmethod
    def resolve_counts(upload: Upload) -> dict[str, int]:
        counts = preview_of(upload).counts if upload.status == Upload.Status.READY else upload.saved
        return {str(outcome): count for outcome, count in counts.items()}


class OtherTextOut(Schema):
    text: str
    stance: str
    said_at: datetime | None
    place: str = Field(description="Its row. Empty for the answer in memory.")


class ImportRowOut(Schema):
    id: int = Field(validation_alias="row.id")
    place: str = Field(validation_alias="row.place")
    skill: str = Field(validation_alias="row.wording")
    is_skill_suggested: bool = Field(validation_alias="row.is_skill_suggested")
    text: str = Field(validation_alias="row.text")
    stance: str = Field(validation_alias="row.stance", description="Empty until it is chosen.")
    is_stance_suggested: bool = Field(validation_alias="row.is_stance_suggested")
    created_at: datetime | None = Field(validation_alias="row.created_at")
    updated_at: datetime | None = Field(validation_alias="row.updated_at")
    usage_count: int = Field(validation_alias="row.usage_count")
    outcome: Outcome
    reason: str
    other: OtherTextOut | None
    becomes_current: bool


class CorrectionIn(Schema):
    include: bool | None = None
    stance: Stance | None = None
    skill: str | None = None


@router.post("/imports", response=ImportOut, auth=TokenAuth(is_costly=True))
def create_import(
    request: Request, file: File[UploadedFile], date_order: Form[DateOrder | None] = None
) -> Upload:
    """Read a file of answers, or an export. Nothing reaches memory until it is confirmed."""
    return staging.stage(request.user, file, date_order or "")


@router.get("/imports/{int:upload_id}", response=ImportOut)
def get_import(request: Request, upload_id: int) -> Upload:
    return own_upload(request.user, upload_id)


@router.get("/imports/{int:upload_id}/rows", response=Page[ImportRowOut])
def list_import_rows(
    request: Request, upload_id: int, paging: Query[Paging], outcome: Outcome | None = None
) -> dict[str, object]:
    """The preview. It is empty unless the import is `ready`."""
    upload = own_upload(request.user, upload_id)
    is_ready = upload.status == Upload.Status.READY
    return page_of(request, paging, preview_of(upload).having(outcome) if is_ready else [])


@router.patch("/imports/{int:upload_id}/rows/{int:row_id}", response=ImportOut)
def correct_import_row(
    request: Request, upload_id: int, row_id: int, change: CorrectionIn
) -> Upload:
    upload = own_upload(request.user, upload_id)
    row = get_object_or_404(upload.rows, pk=row_id)
    if row.problem:
        raise Refusal(row.problem)
    staging.correct(
        upload, [staging.Correction(row.pk, change.include, change.stance, change.skill)]
    )
    return upload


@router.post("/imports/{int:upload_id}/confirm", response=ImportOut)
def confirm_import(request: Request, upload_id: int) -> Upload:
    return staging.confirm(own_upload(request.user, upload_id))


@router.delete("/imports/{int:upload_id}", response={204: None})
def cancel_import(request: Request, upload_id: int) -> Status[None]:
    staging.cancel(own_upload(request.user, upload_id))
    return Status(204, None)


@router.get(
    "/export/{system}",
    auth=TokenAuth(is_costly=True),
    openapi_extra=file_reply("application/json", "application/zip"),
)
def export_for_system(request: Request, system: System) -> FileResponse:
    """Confirmed answers in the shape of Mem0 (JSON), Cognee (a ZIP) or Graphiti (JSON)."""
    return download(export_for(request.user, system))
