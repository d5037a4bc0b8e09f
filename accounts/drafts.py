"""Tell the browser which of the drafts that it keeps have reached the server."""

from django.http import HttpRequest

_SESSION_KEY = "saved_drafts"


def draft_saved(request: HttpRequest, key: str) -> None:
    request.session[_SESSION_KEY] = [*request.session.get(_SESSION_KEY, []), key]


def take_saved_drafts(request: HttpRequest) -> str:
    return " ".join(request.session.pop(_SESSION_KEY, []))
