"""Work out a request's scheme and client address, believing only `TRUSTED_PROXIES`."""

import logging
from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponseBase]
Address = IPv4Address | IPv6Address


def see_past_proxies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        peer = _address(request.META.get("REMOTE_ADDR", ""))
        hops = request.META.pop("HTTP_X_FORWARDED_FOR", "")
        scheme = request.META.pop("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip().lower()
        is_from_proxy = peer is not None and _is_proxy(peer)
        if peer and is_from_proxy:
            request.META["REMOTE_ADDR"] = str(_client(peer, hops))
        elif peer and hops and not peer.is_global:
            _report_unlisted(peer)

        if is_from_proxy and scheme in ("http", "https"):
            request.META["wsgi.url_scheme"] = scheme
        elif settings.SITE_URL.startswith("https:"):
            _presume_https(request)
        return get_response(request)

    return middleware


def _client(peer: Address, hops: str) -> Address:
    """Each proxy appends its caller. Whatever comes before the first outsider is their own word."""
    client = peer
    for hop in reversed(hops.split(",")):
        if not _is_proxy(client) or not (caller := _address(hop)):
            break
        client = caller
    return client


def _presume_https(request: HttpRequest) -> None:
    """A proxy that does not name the scheme would answer a redirect with the same request."""
    request.META["wsgi.url_scheme"] = "https"
    # The site's own forms, opened on its own machine, would now seem to come from elsewhere.
    host = request.META.get("HTTP_HOST", "")
    is_local = split_domain_port(host)[0] in settings.LOOPBACK_HOSTS
    if is_local and request.META.get("HTTP_ORIGIN") == f"http://{host}":
        request.META["HTTP_ORIGIN"] = settings.CSRF_TRUSTED_ORIGINS[0]


def _is_proxy(address: Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)


def _address(text: str) -> Address | None:
    """Some proxies add the caller's port."""
    text = text.strip()
    for form in (text, split_domain_port(text)[0].strip("[]")):
        try:
            address = ip_address(form)
        except ValueError:
            continue
        return getattr(address, "ipv4_mapped", None) or address
    return None


@lru_cache
def _report_unlisted(peer: Address) -> None:
    logger.warning("Ignoring X-Forwarded-For from %s, which is not in TRUSTED_PROXIES.", peer)
