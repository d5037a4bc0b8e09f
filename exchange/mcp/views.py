"""The door to the MCP server. The SDK itself checks nothing, so every check is made here."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from accounts.throttling import TooManyRequests, throttle
from accounts.tokens import bearer_token

_SERVER_ERROR = -32000


@csrf_exempt
@never_cache
def endpoint(request: HttpRequest) -> HttpResponse:
    token = bearer_token(request)
    if token is None:
        message = _("Send a token from Settings as “Authorization: Bearer TOKEN”.")
        return _refused(401, message, {"WWW-Authenticate": "Bearer"})
    if token.owner.language:
        translation.activate(token.owner.language)
    if request.headers.get("Origin", settings.SITE_URL) != settings.SITE_URL:
        return _refused(403, _("Pages on other sites may not call this server."))
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    try:
        throttle(token.owner)
    except TooManyRequests as excess:
        return _refused(429, str(excess), {"Retry-After": str(excess.retry_after)})

    from exchange.mcp.transport import respond

    try:
        return respond(request, token)
    except RequestDataTooBig:
        return _refused(400, _("The request is too large."))


def _refused(status: int, message: str, headers: dict[str, str] | None = None) -> HttpResponse:
    body = {"jsonrpc": "2.0", "id": None, "error": {"code": _SERVER_ERROR, "message": message}}
    return JsonResponse(body, status=status, headers=headers)
