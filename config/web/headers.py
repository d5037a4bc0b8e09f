"""The headers for which neither Django nor django-csp has a setting."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers

from config.web.proxy import Handler

_UNUSED_FEATURES = ("camera", "display-capture", "geolocation", "microphone", "payment", "usb")
PERMISSIONS_POLICY = ", ".join(f"{feature}=()" for feature in _UNUSED_FEATURES)


def keep_private(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Permissions-Policy", PERMISSIONS_POLICY)
        # Not in the browser's cache either: the next person at a shared computer may press Back.
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response

    return middleware
