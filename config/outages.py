"""What a request gets when it fails: 503 during an outage, and otherwise 400 or 500."""

import sys
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.views import defaults

from exchange.api_errors import reply_to
from skillmemory.work.outages import is_out_of_room, is_outage


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for a middleware's error too, such as one in reading the session."""
    error = sys.exception()
    return _unavailable(request, error) if is_outage(error) else defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that it could not write for one that has been deleted."""
    if is_outage(exception):
        return _unavailable(request, exception)
    return defaults.bad_request(request, exception)


def _unavailable(request: HttpRequest, error: object) -> HttpResponse:
    is_full = is_out_of_room(error)
    is_program = request.path_info.startswith(("/api/", "/mcp"))
    response = reply_to(request, error) if is_program else _unavailable_page(is_full)
    # Django would add the same long traceback for every request.
    cause = "A disk is full, or the database is read-only" if is_full else "The database is away"
    log_response(cause, response=response, request=request)
    return response


def _unavailable_page(is_full: bool) -> HttpResponse:
    """Without the request, since the context processors read the database."""
    page = render_to_string("503.html", {"is_full": is_full})
    return HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE, headers={"Retry-After": "5"})
