"""Who may curate, and what every curation page shares."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from accounts.models import User

CURATE = "taxonomy.curate"

_Row = TypeVar("_Row", bound=Model)


class CuratorAdmin(admin.ModelAdmin[_Row]):
    """Read-only, unless a subclass says otherwise. Nothing here is ever deleted."""

    lookups: frozenset[str] = frozenset()
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    list_per_page = 50

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(CURATE)

    def has_view_permission(self, request: HttpRequest, obj: _Row | None = None) -> bool:
        return request.user.has_perm(CURATE)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: _Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: _Row | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django's default would let `?answers__isnull=False` list what people have answered."""
        return lookup in self.lookups and value.isprintable()


class EditingAdmin(CuratorAdmin[_Row]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(CURATE)

    def has_change_permission(self, request: HttpRequest, obj: _Row | None = None) -> bool:
        return request.user.has_perm(CURATE)

    def response_change(self, request: HttpRequest, obj: _Row) -> HttpResponse:
        """Django's own message has the wrong gender in Spanish."""
        messages.success(request, _("“%(skill)s” was saved.") % {"skill": obj})
        if "_continue" in request.POST:
            return redirect(f"admin:taxonomy_{self.opts.model_name}_change", obj.pk)
        if "_addanother" in request.POST:
            return redirect(f"admin:taxonomy_{self.opts.model_name}_add")
        return self.response_post_save_change(request, obj)

    def response_add(
        self, request: HttpRequest, obj: _Row, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self.response_change(request, obj)


def curator_path(route: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
    guarded = permission_required(CURATE, raise_exception=True)(view)
    return path(route, admin.site.admin_view(guarded), name=name)


def curator(request: HttpRequest) -> User:
    return cast(User, request.user)


def page(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    context = {**admin.site.each_context(request), "title": title, **context}
    return TemplateResponse(request, f"admin/taxonomy/{template}.html", context)
