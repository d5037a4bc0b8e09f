from django.http import FileResponse
from ninja import Field, Router, Schema

from accounts.api import TokenAuth, file_reply
from accounts.requests import Request
from accounts.storage import Usage, usage_of
from exchange.archive.download import as_download

router = Router(tags=["export"])


class StorageOut(Schema):
    used_bytes: int
    limit_bytes: int | None = Field(description="Null where the host has set no cap.")


@router.get("/storage", response=StorageOut)
def get_storage(request: Request) -> Usage:
    """How much the account stores, and how much it may."""
    return usage_of(request.user)


@router.get("/export", auth=TokenAuth(is_costly=True), openapi_extra=file_reply("application/zip"))
def export_everything(request: Request) -> FileResponse:
    """A ZIP of everything that the person has stored."""
    return as_download(request.user)
