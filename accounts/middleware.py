from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import resolve_url
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect

from accounts.requests import Request

Handler = Callable[[Request], HttpResponse]


def use_preferred_language(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        if request.user.is_authenticated and request.user.language:
            translation.activate(request.user.language)
        return get_response(request)

    return middleware


def redirect_whole_page_to_sign_in(get_response: Handler) -> Handler:
    """When a sign-in expires, htmx would swap the sign-in page into a fragment."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if (
            request.htmx
            and isinstance(response, HttpResponseRedirect)
            and response.url.startswith(resolve_url(settings.LOGIN_URL))
        ):
            sign_in = redirect_to_login(request.htmx.current_url_abs_path or "/")
            response = HttpResponseClientRedirect(sign_in.url)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware
