"""What a request gets when it fails: 503 while the database is away, and otherwise 500."""

import sys
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.views import defaults

from exchange.api_errors import reply_to
from skillmemory.work.outages import is_outage


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for a middleware's error too, such as one in reading the session."""
    if not is_outage(error := sys.exception()):
        return defaults.server_error(request)
    is_program = request.path_info.startswith(("/api/", "/mcp"))
    response = reply_to(request, error) if is_program else _unavailable_page()
    # Django would add the same long traceback for every request.
    log_response("The database is away", response=response, request=request)
    return response


def _unavailable_page() -> HttpResponse:
    """Without the request, since the context processors read the database."""
    page = render_to_string("503.html")
    return HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE, headers={"Retry-After": "5"})
