from typing import Literal

from django.http import HttpResponseBase, JsonResponse
from ninja import Field, Router, Schema

from accounts.api import TokenAuth, file_reply
from accounts.api_fields import Integer
from accounts.locking import locked
from accounts.models import Scope
from accounts.requests import Request
from interviews.postings.access import own_postings
from interviews.tailoring import bundles
from interviews.tailoring.access import own_bundle
from interviews.tailoring.api import PendingOut
from interviews.tailoring.models import Bundle, BundleEntry, Concern
from interviews.tailoring.rendering import Format

router = Router(tags=["Tailored CVs"])


class BundleIn(Schema):
    posting_ids: list[Integer]
    format: Format = Format.pdf


class BundleEntryOut(Schema):
    posting_id: int
    state: BundleEntry.State
    warnings: list[Concern]


class BundleOut(Schema):
    id: int
    status: Literal["pending", "ready"]
    jobs: list[BundleEntryOut] = Field(description="Only those that are ready are in the ZIP.")


@router.post("/cv-bundles", response=BundleOut, auth=TokenAuth(is_costly=True))
def create_bundle(request: Request, body: BundleIn) -> BundleOut:
    """Build the CVs of many jobs. Each is kept with its job, as a single download is."""
    postings = own_postings(request.user, body.posting_ids)
    return _describe(bundles.start_bundle(request.user, postings, body.format))


@router.get("/cv-bundles/{int:bundle_id}", response=BundleOut)
def get_bundle(request: Request, bundle_id: int) -> BundleOut:
    return _describe(own_bundle(request.user, bundle_id))


@router.get(
    "/cv-bundles/{int:bundle_id}/download",
    response={200: None, 202: PendingOut},
    auth=TokenAuth(Scope.CONFIRM),
    openapi_extra=file_reply("application/zip"),
)
@locked
def download_bundle(request: Request, bundle_id: int) -> HttpResponseBase:
    """One ZIP, or 202 while its CVs are being built. It records them as sent."""
    bundle = own_bundle(request.user, bundle_id)
    if bundles.Contents(bundle).is_working:
        return JsonResponse({"status": "pending"}, status=202)
    return bundles.as_zip(bundle)


def _describe(bundle: Bundle) -> BundleOut:
    contents = bundles.Contents(bundle)
    return BundleOut(
        id=bundle.pk,
        status="pending" if contents.is_working else "ready",
        jobs=[BundleEntryOut.from_orm(entry) for entry in contents.entries],
    )
