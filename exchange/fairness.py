"""Which requests take turns, and what a page says when an account meets one of its limits."""

from collections.abc import Callable
from contextlib import ExitStack

from django.conf import settings
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import translation

from accounts.models import User
from accounts.requests import Request
from accounts.storage import StorageFull
from accounts.tokens import bearer_token
from exchange.api_errors import reply_to
from skillmemory.work.turns import Busy, turn_of

DOWNLOADS = {
    "settings/data/download/",
    "settings/data/export-for/",
    "jobs/tracker/export/",
    "jobs/<int:posting_id>/cv/download/",
    "cv-bundles/<int:bundle_id>/download/",
    "api/v1/export",
    "api/v1/export/<system>",
    "api/v1/tailored-cvs/<int:tailored_id>/download",
    "api/v1/cv-bundles/<int:bundle_id>/download",
}
HEAVY_TO_POST = {
    "cv/",
    "jobs/uploads/",
    "settings/data/import/",
    "cv-bundles/",
    "cv-bundles/<int:bundle_id>/build/",
    "api/v1/cvs",
    "api/v1/batches",
    "api/v1/imports",
    "api/v1/cv-bundles",
}


class _Request(Request):
    turn: ExitStack


class TakeTurns:
    """It comes before the CSRF check, so that an upload is not read until its turn.

    The turn ends before the reply is sent: a client's next call finds it free, and a slow
    download does not keep it.
    """

    def __init__(self, get_response: Callable[[Request], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: _Request) -> HttpResponseBase:
        with ExitStack() as request.turn:
            return self.get_response(request)

    def process_view(self, request: _Request, *view: object) -> HttpResponse | None:
        if not _is_heavy(request) or (owner := _owner_of(request)) is None:
            return None
        try:
            request.turn.enter_context(turn_of(owner))
        except Busy as busy:
            with translation.override(owner.language or translation.get_language()):
                if _is_api(request):
                    return reply_to(request, busy)
                response = _page(request, busy, 429)
            response["Retry-After"] = busy.retry_after
            return response
        return None

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        """For the buttons whose page has no place of its own for a refusal."""
        return _page(request, error, 422) if isinstance(error, StorageFull) else None


def _is_heavy(request: Request) -> bool:
    """The CSRF check would store a large body's files whatever its address."""
    route = request.resolver_match and request.resolver_match.route
    length = request.META.get("CONTENT_LENGTH") or ""
    is_large = length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return is_large or route in DOWNLOADS or (request.method == "POST" and route in HEAVY_TO_POST)


def _is_api(request: Request) -> bool:
    return request.path_info.startswith("/api/")


def _owner_of(request: Request) -> User | None:
    if _is_api(request):
        token = bearer_token(request)
        return token.owner if token else None
    return request.user if request.user.is_authenticated else None


def _page(request: Request, error: Exception, status: int) -> HttpResponse:
    """`site.js` shows a plain sentence as it is, and leaves the page as it was."""
    if request.htmx:
        return HttpResponse(str(error), "text/plain; charset=utf-8", status)
    context = {"reason": str(error), "is_full": isinstance(error, StorageFull)}
    return render(request, "exchange/limit.html", context, status=status)
