from collections.abc import Callable
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import resolve_url
from django.urls import is_valid_path
from django.utils import timezone, translation
from django.utils.cache import patch_vary_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from accounts.requests import Request
from accounts.time_zones import browsers_zone

Handler = Callable[[Request], HttpResponse]


def use_preferred_language(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        if request.user.is_authenticated and request.user.language:
            translation.activate(request.user.language)
        return get_response(request)

    return middleware


def use_browsers_time_zone(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        with timezone.override(browsers_zone(request)):
            return get_response(request)

    return middleware


def redirect_whole_page_to_sign_in(get_response: Handler) -> Handler:
    """When a sign-in expires, signing in leads back to the page that the person was on.

    Not to the address of the button that they pressed, nor, under htmx, inside a fragment.
    """

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        is_redirect = isinstance(response, HttpResponseRedirect)
        if is_redirect and response["Location"].startswith(_sign_in_pages()):
            if request.htmx:
                sign_in = redirect_to_login(request.htmx.current_url_abs_path or "/")
                response = HttpResponseClientRedirect(sign_in.url)
            elif request.method == "POST" and "?next=" in response["Location"]:
                sign_in_page = response["Location"].partition("?")[0]
                response = redirect_to_login(_page_behind(request), sign_in_page)
        elif response.status_code == HTTPStatus.METHOD_NOT_ALLOWED and _is_opening_a_page(request):
            response = HttpResponseRedirect(_page_above(request.path))
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def _sign_in_pages() -> tuple[str, str]:
    return resolve_url(settings.LOGIN_URL), resolve_url("admin:login")


def _page_behind(request: Request) -> str:
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return _page_above(request.path)
    return urlsplit(referrer)._replace(scheme="", netloc="").geturl()


def _is_opening_a_page(request: Request) -> bool:
    """A button's address can be left in the address bar, or in the history, as that of a page."""
    return request.method == "GET" and request.headers.get("Accept", "").startswith("text/html")


def _page_above(path: str) -> str:
    above = (f"{parent}/" for parent in PurePosixPath(path).parents)
    return next(filter(is_valid_path, above), resolve_url(settings.LOGIN_REDIRECT_URL))
