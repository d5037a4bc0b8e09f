"""The root of the HTTP API. Every error is `{"detail": ...}`."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI

from accounts.api import TokenAuth
from accounts.refusals import Refusal
from interviews.api import router as interviews
from interviews.batches.api import router as batches
from interviews.cvs.api import router as cvs
from interviews.postings.api import router as postings
from interviews.tailoring.api import router as tailoring
from interviews.tailoring.bundle_api import router as bundles
from interviews.tracking.api import router as tracking
from skillmemory.answers import StaleAnswer
from skillmemory.api import router as memory
from skillmemory.procedures.api import router as preferences

# The interactive docs page would load its scripts from a CDN; /openapi.json needs none.
api = NinjaAPI(title="Skill Memory", version="1", auth=TokenAuth(), docs_url=None)

for router in (
    cvs,
    postings,
    batches,
    interviews,
    tailoring,
    bundles,
    tracking,
    memory,
    preferences,
):
    api.add_router("", router)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return api.create_response(request, {"detail": str(refusal)}, status=422)


@api.exception_handler(StaleAnswer)
def conflicted(request: HttpRequest, stale: StaleAnswer) -> HttpResponse:
    detail = _("The answer has changed since that revision.")
    return api.create_response(request, {"detail": detail}, status=409)
