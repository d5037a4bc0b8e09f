"""Every error of the HTTP API, as `{"detail": ..., "code": ...}`."""

import logging
from collections.abc import Callable
from enum import StrEnum
from typing import Any

import pydantic
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.core.signals import got_request_exception
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from ninja import Field, Schema
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser

from accounts.api import MissingScope
from accounts.refusals import Refusal
from accounts.storage import StorageFull
from accounts.throttling import TooManyRequests
from skillmemory.answers import StaleAnswer
from skillmemory.work.outages import is_out_of_room, is_outage

logger = logging.getLogger(__name__)

View = Callable[..., HttpResponseBase]


class Code(StrEnum):
    MALFORMED = "malformed"
    TOO_LARGE = "too_large"
    UNAUTHORIZED = "unauthorized"
    MISSING_SCOPE = "missing_scope"
    NOT_FOUND = "not_found"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    STALE_REVISION = "stale_revision"
    INVALID = "invalid"
    REFUSED = "refused"
    STORAGE_FULL = "storage_full"
    RATE_LIMITED = "rate_limited"
    SERVER_ERROR = "server_error"
    UNAVAILABLE = "unavailable"


class Error(Schema):
    code: Code = Field(description="For programs. It does not change with the language.")
    detail: str | list[dict[str, Any]] = Field(
        description="A sentence or, with `invalid`, one `{loc, msg, type}` for each bad field."
    )


class ObjectParser(Parser):
    """A schema would read a list or a number as an object that has left every field out."""

    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body: object = super().parse_body(request)
        if not isinstance(body, dict):
            problem = {"loc": ["body"], "type": "dict_type", "msg": "Input should be an object"}
            raise ValidationError([problem])
        return body


def reply_to(request: HttpRequest, error: object) -> JsonResponse:
    match error:
        case AuthenticationError():
            return _reply(401, Code.UNAUTHORIZED, str(error), {"WWW-Authenticate": "Bearer"})
        case MissingScope():
            challenge = f'Bearer error="insufficient_scope", scope="{error.scope}"'
            return _reply(403, Code.MISSING_SCOPE, str(error), {"WWW-Authenticate": challenge})
        case TooManyRequests():
            wait = {"Retry-After": str(error.retry_after)}
            return _reply(429, Code.RATE_LIMITED, str(error), wait)
        case Http404():
            return _reply(404, Code.NOT_FOUND, "Not Found")
        case StaleAnswer():
            detail = _("The answer has changed since that revision.")
            return _reply(409, Code.STALE_REVISION, detail)
        case ValidationError(errors=fields) | HttpError(__cause__=ValidationError(errors=fields)):
            return _reply(422, Code.INVALID, fields)
        case StorageFull():
            return _reply(422, Code.STORAGE_FULL, str(error))
        case Refusal():
            return _reply(422, Code.REFUSED, str(error))
        case _ if is_out_of_room(error):
            detail = _("The server has no room to store this right now. Try again later.")
            return _reply(503, Code.UNAVAILABLE, detail, {"Retry-After": "5"})
        case RequestDataTooBig():
            return _reply(400, Code.TOO_LARGE, _("The request is too large."))
        case HttpError():
            return _reply(error.status_code, Code.MALFORMED, str(error))
        case BadRequest() | MultiPartParserError() | SuspiciousOperation() | UnreadablePostError():
            return _reply(400, Code.MALFORMED, _("The request could not be read."))
        case _ if is_outage(error) or _hides_outage(error):
            detail = _("The database is unavailable. Try again in a few seconds.")
            return _reply(503, Code.UNAVAILABLE, detail, {"Retry-After": "5"})
    got_request_exception.send(None, request=request)
    logger.exception("The API failed", extra={"request": request, "status_code": 500})
    return _reply(500, Code.SERVER_ERROR, _("Something went wrong on the server."))


def with_json_errors(view: View) -> View:
    """For the errors that arise before a route is chosen."""

    @csrf_exempt
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            response = view(request, **arguments)
        except Http404 as error:
            return reply_to(request, error)
        if response.status_code != 405:
            return response
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        detail = _("This address takes only %(methods)s.") % {"methods": allowed}
        return _reply(405, Code.METHOD_NOT_ALLOWED, detail, {"Allow": allowed})

    return wrapper


def _hides_outage(error: object) -> bool:
    """Of an error in a query that a reply's field makes, Pydantic keeps only the words."""
    problems = error.errors() if isinstance(error, pydantic.ValidationError) else []
    causes = (str(problem.get("ctx", {}).get("error")) for problem in problems)
    return any(cause.startswith(("OperationalError", "InterfaceError")) for cause in causes)


def _reply(
    status: int, code: Code, detail: object, headers: dict[str, str] | None = None
) -> JsonResponse:
    return JsonResponse({"detail": detail, "code": code}, status=status, headers=headers)
