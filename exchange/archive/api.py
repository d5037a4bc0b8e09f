from django.http import FileResponse
from ninja import Router

from accounts.api import TokenAuth, file_reply
from accounts.requests import Request
from exchange.archive.download import as_download

router = Router(tags=["export"])


@router.get("/export", auth=TokenAuth(is_costly=True), openapi_extra=file_reply("application/zip"))
def export_everything(request: Request) -> FileResponse:
    """A ZIP of everything that the person has stored."""
    return as_download(request.user)
