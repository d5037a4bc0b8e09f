from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.refusals import Refusal
from skillmemory.taxonomy.admin.access import CuratorAdmin, curator, curator_path, page
from skillmemory.taxonomy.importers import jobs
from skillmemory.taxonomy.models import Import
from skillmemory.taxonomy.tasks import import_taxonomy


class ImportAdmin(CuratorAdmin[Import]):
    list_display = ["files", "outcome", "actor", "created_at"]
    list_select_related = ["actor"]

    def get_urls(self) -> list[URLPattern]:
        return [
            curator_path("upload/", upload, "taxonomy_upload"),
            curator_path("<int:import_id>/apply/", apply_dry_run, "taxonomy_apply"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": _("Import and export")})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (job := self.get_object(request, object_id)):
            raise Http404
        title = _("Dry run") if job.is_dry_run else _("Import")
        context = {"job": job, "summary": jobs.summary(job), "has_changes": jobs.has_changes(job)}
        return page(request, "import/progress", title, **context)

    @admin.display(description=gettext_lazy("files"))
    def files(self, job: Import) -> str:
        return Truncator(job.names).chars(70)

    @admin.display(description=gettext_lazy("status"))
    def outcome(self, job: Import) -> str:
        status = job.get_status_display()
        return f"{_('Dry run')}: {status}" if job.is_dry_run else status


@require_POST
@transaction.atomic
def upload(request: HttpRequest) -> HttpResponse:
    files = request.FILES.getlist("files")
    try:
        if not files:
            raise Refusal(_("Choose at least one file."))
        jobs.check_size(sum(file.size or 0 for file in files))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("admin:taxonomy_import_changelist")
    contents = [(str(file.name), file.read()) for file in files]
    job = jobs.create_import(contents, curator(request), is_dry_run="dry_run" in request.POST)
    import_taxonomy.request(job.pk, None)
    return redirect("admin:taxonomy_import_change", job.pk)


@require_POST
@transaction.atomic
def apply_dry_run(request: HttpRequest, import_id: int) -> HttpResponse:
    if jobs.restart_for_real(import_id, curator(request)):
        import_taxonomy.request(import_id, None)
    return redirect("admin:taxonomy_import_change", import_id)
