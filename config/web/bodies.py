"""Limit a request's body: by its declared length or, if it has none, as it is read."""

from collections.abc import Callable
from http import HTTPStatus
from io import BufferedReader, BytesIO, RawIOBase
from typing import IO, Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from exchange.api_errors import Code


class BodyLimits(MiddlewareMixin):
    """It comes before the CSRF check, which stores a form's files in order to find its token."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *arguments: object
    ) -> HttpResponse | None:
        if _has_undeclared_length(request):
            _attach_body(request)
        declared = request.META.get("CONTENT_LENGTH") or ""
        length = int(declared) if declared.isdecimal() else 0
        takes_token = _takes_token(view)
        if length > settings.MAX_REQUEST_BYTES:
            return _too_large(request, as_json=takes_token)
        is_upload = length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if is_upload and not takes_token and not request.user.is_authenticated:
            return redirect_to_login("/")
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        body = request.META.get("wsgi.input")
        if isinstance(body, _UndeclaredBody) and body.is_too_large and request.resolver_match:
            return _too_large(request, as_json=_takes_token(request.resolver_match.func))
        return response


class _UndeclaredBody(RawIOBase):
    """Its head is as much as anyone may send. The rest is read only when a view asks for it."""

    def __init__(self, source: IO[bytes]) -> None:
        head = source.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        self._head, self._rest, self.length_so_far = BytesIO(head), source, len(head)

    @property
    def is_too_large(self) -> bool:
        return self.length_so_far > settings.MAX_REQUEST_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if size := self._head.readinto(buffer):
            return size
        room = settings.MAX_REQUEST_BYTES + 1 - self.length_so_far
        data = self._rest.read(min(len(buffer), room))
        self.length_so_far += len(data)
        if self.is_too_large:
            raise RequestDataTooBig("The request's body exceeded MAX_REQUEST_BYTES.")
        buffer[: len(data)] = data
        return len(data)


def _has_undeclared_length(request: HttpRequest) -> bool:
    """A chunked body, or one over HTTP/2. Only a server that marks its end lets us read it."""
    can_be_read = request.method not in ("GET", "HEAD") and "wsgi.input_terminated" in request.META
    return can_be_read and not request.META.get("CONTENT_LENGTH")


def _attach_body(request: HttpRequest) -> None:
    """Django took it for empty. A long head stands for the length: it says "this is an upload"."""
    body = _UndeclaredBody(request.META["wsgi.input"])
    request.META.update({"wsgi.input": body, "CONTENT_LENGTH": str(body.length_so_far)})
    request._stream = BufferedReader(body)


def _takes_token(view: Callable[..., object]) -> bool:
    """Such views check their token before they read."""
    return getattr(view, "csrf_exempt", False)


def _too_large(request: HttpRequest, *, as_json: bool) -> HttpResponse:
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    if as_json:
        error = {"detail": _("The request is too large."), "code": Code.TOO_LARGE}
        return JsonResponse(error, status=status)
    return render(request, "413.html", status=status)
