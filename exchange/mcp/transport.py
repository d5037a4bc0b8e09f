"""Hand one WSGI request to the SDK's ASGI application, and bring its reply back."""

import httpx2
from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from mcp.server.transport_security import TransportSecuritySettings

from accounts.models import Token
from exchange.mcp.server import caller, new_server

_FORWARDED = ("accept", "content-type", "mcp-")
# Django has checked the host, and the view the origin. The SDK would allow only loopback.
_CHECKED_ALREADY = TransportSecuritySettings(enable_dns_rebinding_protection=False)


def respond(request: HttpRequest, token: Token) -> HttpResponse:
    headers = [
        (name.encode(), value.encode())
        for name, value in request.headers.items()
        if name.lower().startswith(_FORWARDED)
    ]
    message = httpx2.Request("POST", "http://localhost/mcp", headers=headers, content=request.body)
    outer = caller.set(token)
    try:
        reply = async_to_sync(_exchange)(message)
    finally:
        caller.reset(outer)
    content_type = reply.headers.get("content-type", "text/plain")
    return HttpResponse(reply.content, content_type, reply.status_code)


async def _exchange(message: httpx2.Request) -> httpx2.Response:
    """A server runs once, on one event loop, so each request has its own. No socket is opened."""
    server = new_server()
    application = server.streamable_http_app(
        json_response=True, stateless_http=True, transport_security=_CHECKED_ALREADY
    )
    async with server.session_manager.run():
        reply = await httpx2.ASGITransport(application).handle_async_request(message)
        await reply.aread()
        return reply
