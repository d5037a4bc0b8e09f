"""The root of the HTTP API."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, re_path
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from accounts.api import TokenAuth
from accounts.refusals import Refusal
from exchange.api_errors import ObjectParser, reply_to, with_json_errors
from exchange.api_reference import Reference
from exchange.api_schema import Document
from exchange.archive.api import router as archive
from exchange.importing.api import router as importing
from interviews.api import router as interviews
from interviews.batches.api import router as batches
from interviews.correction_api import router as corrections
from interviews.cvs.api import router as cvs
from interviews.job_api import router as postings
from interviews.tailoring.api import router as tailoring
from interviews.tailoring.bundle_api import router as bundles
from interviews.tracking.api import router as tracking
from skillmemory.answers import StaleAnswer
from skillmemory.api import router as memory
from skillmemory.procedures.api import router as preferences


class Api(NinjaAPI):
    @property
    def urls(self) -> tuple[list[URLResolver | URLPattern], str, str]:
        """An unknown path or a wrong method gets JSON too."""
        patterns, app_name, namespace = super().urls
        patterns.append(re_path(r"", _unknown_path))
        for pattern in patterns:
            assert isinstance(pattern, URLPattern)
            pattern.callback = with_json_errors(pattern.callback)
        return patterns, app_name, namespace

    def get_openapi_schema(
        self, *, path_prefix: str | None = None, path_params: dict[str, Any] | None = None
    ) -> Document:
        return Document(self, self.get_root_path({}) if path_prefix is None else path_prefix)


def _unknown_path(request: HttpRequest) -> HttpResponse:
    raise Http404


api = Api(
    title="Skill Memory", version="1", auth=TokenAuth(), parser=ObjectParser(), docs=Reference()
)

for router in (
    memory,
    cvs,
    postings,
    batches,
    interviews,
    corrections,
    tailoring,
    bundles,
    tracking,
    preferences,
    importing,
):
    api.add_router("", router)
api.add_router("", archive, tags=importing.tags)

for kind in (Exception, Http404, HttpError, ValidationError):
    api.add_exception_handler(kind, reply_to)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return reply_to(request, refusal)


@api.exception_handler(StaleAnswer)
def conflicted(request: HttpRequest, stale: StaleAnswer) -> HttpResponse:
    return reply_to(request, stale)
