"""Refuse a body by its declared length, before any of it is read."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from exchange.api_errors import Code


class BodyLimits(MiddlewareMixin):
    """It comes before the CSRF check, which stores a form's files in order to find its token."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *arguments: object
    ) -> HttpResponse | None:
        declared = request.META.get("CONTENT_LENGTH") or ""
        length = int(declared) if declared.isdecimal() else 0
        # Such views check their token before they read.
        takes_token = getattr(view, "csrf_exempt", False)
        if length > settings.MAX_REQUEST_BYTES:
            return _too_large(request, as_json=takes_token)
        is_upload = length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if is_upload and not takes_token and not request.user.is_authenticated:
            return redirect_to_login("/")
        return None


def _too_large(request: HttpRequest, *, as_json: bool) -> HttpResponse:
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    if as_json:
        error = {"detail": _("The request is too large."), "code": Code.TOO_LARGE}
        return JsonResponse(error, status=status)
    return render(request, "413.html", status=status)
