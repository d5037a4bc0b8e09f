from collections.abc import Callable

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from accounts.admin.access import is_admin
from accounts.models import User
from exchange.user_admin import ErasingUserAdmin
from exchange.workload import pages
from skillmemory.work.models import Work

View = Callable[[HttpRequest], HttpResponse]

admin.site.register(User, ErasingUserAdmin)


@admin.register(Work)
class WorkAdmin(admin.ModelAdmin[Work]):
    """The pages are our own, and nobody edits a row."""

    def get_urls(self) -> list[URLPattern]:
        return [
            path("", _for_admins(pages.overview), name="work"),
            path("retry/", _for_admins(pages.retry), name="work_retry"),
            path("dismiss/", _for_admins(pages.dismiss), name="work_dismiss"),
        ]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False


def _for_admins(view: View) -> View:
    """Curators are staff too."""

    def guarded(request: HttpRequest) -> HttpResponse:
        if not is_admin(request):
            raise PermissionDenied
        return view(request)

    return admin.site.admin_view(guarded)
