from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from accounts.models import Token, User


class Request(HttpRequest):
    """For type checking: a request from a signed-in person, or from their API token."""

    user: User
    htmx: HtmxDetails


class ApiRequest(Request):
    auth: Token
