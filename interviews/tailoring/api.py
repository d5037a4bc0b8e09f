from typing import Literal

from django.db import transaction
from django.http import HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from ninja import Router, Schema

from accounts.api import file_reply
from accounts.api_fields import Integer
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import ApiRequest, Request
from interviews.postings.models import Posting
from interviews.tailoring import editing, sending
from interviews.tailoring.access import own_tailored, tailored_for
from interviews.tailoring.composing.brief import cv_to_tailor
from interviews.tailoring.models import TailoredCV
from interviews.tailoring.rendering import Format, Paper

router = Router(tags=["Tailored CVs"])


class TailoredIn(Schema):
    posting_id: Integer
    language: Literal["en", "es"] | None = None
    paper: Paper | None = None
    pages: TailoredCV.Pages | None = None


class TailoredOut(Schema):
    id: int
    posting_id: int


class PendingOut(Schema):
    status: Literal["pending"]


@router.post("/tailored-cvs", response=TailoredOut)
@locked
def create_tailored_cv(request: Request, body: TailoredIn) -> TailoredCV:
    """A job has one tailored CV; asking again returns it, with any options given."""
    tailored = tailored_for(request.user, body.posting_id)
    cv_to_tailor(tailored.posting)
    options = body.dict(exclude={"posting_id"}, exclude_none=True)
    editing.choose_options(tailored, options)
    return tailored


@router.get(
    "/tailored-cvs/{int:tailored_id}/download",
    response={200: None, 202: PendingOut},
    openapi_extra=file_reply(*(format.content_type for format in Format)),
)
@locked
def download(
    request: ApiRequest, tailored_id: int, format: Format = Format.pdf
) -> HttpResponseBase:
    """The file as the CV and memory stand now, or 202 while the posting is being analysed.

    It is recorded as sent only if the token has `confirm`.
    """
    tailored = own_tailored(request.user, tailored_id)
    if tailored.posting.status in Posting.UNDER_WAY:
        return JsonResponse({"status": "pending"}, status=202)
    if tailored.posting.status == Posting.Status.FAILED:
        raise Refusal(_("Something went wrong while reading the posting. Please try again."))
    if tailored.posting.status == Posting.Status.NEEDS_TEXT:
        raise Refusal(tailored.posting.problem or _("Paste the text of the posting."))
    response = sending.as_download(sending.send(tailored, format))
    if not request.auth.acts_as_owner:
        transaction.set_rollback(True)
    return response
