import io

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.refusals import Refusal
from accounts.requests import Request
from exchange.importing import staging
from exchange.importing.access import own_upload, uploads_of
from exchange.importing.forms import UploadForm, corrections_in
from exchange.importing.models import Upload
from exchange.importing.outcomes import Outcome, Preview, preview_of
from exchange.importing.progress import rows_done
from exchange.interop import writing
from exchange.interop.reading import MAX_BYTES, MAX_ROWS, AmbiguousDates, Format
from skillmemory.models import Stance

ROWS_PER_PAGE = 50


@login_required
def import_data(request: Request) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            upload = staging.stage(request.user, **form.cleaned_data, includes_guesses=False)
            return redirect("import_preview", upload.pk)
        except Refusal as refusal:
            field = "date_order" if isinstance(refusal, AmbiguousDates) else "file"
            form.add_error(field, str(refusal))
    over = [Upload.Status.DONE, Upload.Status.FAILED]
    context = {
        "form": form,
        "waiting": uploads_of(request.user).exclude(status__in=over),
        "max_bytes": MAX_BYTES,
        "max_rows": MAX_ROWS,
    }
    return render(request, "importing/upload.html", context, status=422 if form.errors else 200)


@login_required
def import_preview(request: Request, upload_id: int) -> HttpResponse:
    upload = own_upload(request.user, upload_id)
    if request.method == "POST" and upload.status == Upload.Status.READY:
        return _review(request, upload)
    if upload.status == Upload.Status.READY and not request.htmx:
        return _preview(request, upload)
    if request.htmx and not upload.is_working:
        return HttpResponseClientRefresh()
    saved = [(outcome, upload.saved[outcome]) for outcome in Outcome if outcome in upload.saved]
    context = {"upload": upload, "done": rows_done(upload), "saved": saved}
    return render(request, "importing/standing.html" + ("#bar" if request.htmx else ""), context)


@login_required
@require_POST
def cancel_import(request: Request, upload_id: int) -> HttpResponse:
    staging.cancel(own_upload(request.user, upload_id))
    messages.success(request, _("The import was cancelled, and its file was deleted."))
    return redirect("import_data")


@login_required
@require_safe
def export_for(request: Request) -> FileResponse:
    system = request.GET.get("system", "")
    if system not in list(writing.System):
        raise Http404
    return download(writing.export_for(request.user, writing.System(system)))


def download(export: writing.Export) -> FileResponse:
    headers = {"Cache-Control": "private, no-store"}
    return FileResponse(
        io.BytesIO(export.data), as_attachment=True, filename=export.name, headers=headers
    )


def _review(request: Request, upload: Upload) -> HttpResponse:
    """Every button sends the page's corrections, so that moving between pages loses none."""
    try:
        staging.correct(upload, corrections_in(request.POST))
        if "confirm" in request.POST:
            staging.confirm(upload)
            return redirect("import_preview", upload.pk)
    except Refusal as refusal:
        return _preview(request, upload, refusal)
    place = {"show": request.POST.get("show", request.GET.get("show", ""))}
    if "show" not in request.POST:
        place["page"] = request.POST.get("page", request.GET.get("page", ""))
    query = {name: value for name, value in place.items() if value}
    return redirect(reverse("import_preview", args=[upload.pk], query=query))


def _preview(request: Request, upload: Upload, error: Refusal | None = None) -> HttpResponse:
    if upload.format == Format.ARCHIVE:
        return render(request, "importing/archive.html", {"upload": upload})
    preview = preview_of(upload)
    if error:
        _show_as_typed(request, preview)
    shown = next((outcome for outcome in preview.counts if outcome == request.GET.get("show")), "")
    page = Paginator(preview.having(shown), ROWS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "upload": upload,
        "format": Format(upload.format).label,
        "counts": preview.counts.items(),
        "shown": shown,
        "page": page,
        "has_undecided": any(verdict.outcome == Outcome.UNDECIDED for verdict in page),
        "stances": Stance.choices,
        "error": error,
    }
    return render(request, "importing/preview.html", context, status=422 if error else 200)


def _show_as_typed(request: Request, preview: Preview) -> None:
    typed = {correction.row_id: correction for correction in corrections_in(request.POST)}
    for row in (verdict.row for verdict in preview.verdicts if verdict.row.pk in typed):
        correction = typed[row.pk]
        row.wording, row.is_included = correction.wording or "", bool(correction.is_included)
        row.stance = correction.stance or row.stance
