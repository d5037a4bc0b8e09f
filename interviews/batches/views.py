from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.batches import uploads
from interviews.batches.access import own_batch, own_unclear_file
from interviews.batches.models import BatchRow
from interviews.batches.progress import Status, progress_of, progress_of_each
from interviews.cvs.access import current_cv
from interviews.postings.files import MAX_BYTES, MAX_ROWS

BATCHES_PER_PAGE = 15
ROWS_PER_PAGE = 50


@login_required
def batches(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _list(request)
    try:
        started = uploads.start_batch(request.user, request.FILES.getlist("file"))
    except Refusal as refusal:
        return _list(request, refusal)
    return redirect("batch", started.pk)


@login_required
def batch(request: Request, batch_id: int) -> HttpResponse:
    shown = own_batch(request.user, batch_id)
    if shown.is_discarded:
        return redirect("batches")
    rows = shown.rows.select_related("posting").defer("text", "posting__text")
    if (status := request.GET.get("status")) in BatchRow.Status.values:
        rows = rows.filter(status=status)
    context = {
        "batch": shown,
        "progress": progress_of(shown),
        "status": status,
        "page": Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "batches/batch.html" + ("#report" if request.htmx else ""), context)


@login_required
def columns(request: Request, file_id: int) -> HttpResponse:
    file, error = own_unclear_file(request.user, file_id), None
    if request.method == "POST":
        try:
            uploads.choose_columns(file, _chosen_headers(request, file.headers))
            return redirect("batch", file.batch_id)
        except Refusal as refusal:
            error = refusal
    context = {"file": file, "error": error}
    return render(request, "batches/columns.html", context, status=422 if error else 200)


@login_required
@require_POST
def cancel(request: Request, batch_id: int) -> HttpResponse:
    uploads.cancel(own_batch(request.user, batch_id))
    return redirect("batch", batch_id)


@login_required
@require_POST
def retry(request: Request, batch_id: int) -> HttpResponse:
    uploads.retry(own_batch(request.user, batch_id))
    return redirect("batch", batch_id)


@login_required
@require_POST
def discard(request: Request, batch_id: int) -> HttpResponse:
    uploads.discard(own_batch(request.user, batch_id))
    messages.success(request, _("The upload is being removed. Jobs that you worked on are kept."))
    return redirect("batches")


def _list(request: Request, error: Refusal | None = None) -> HttpResponse:
    page = Paginator(request.user.batches.all(), BATCHES_PER_PAGE).get_page(request.GET.get("page"))
    standings = progress_of_each(list(page))
    context = {
        "page": page,
        "standings": standings,
        "is_working": any(progress.status == Status.PENDING for progress in standings),
        "has_cv": current_cv(request.user) is not None,
        "max_bytes": MAX_BYTES,
        "max_rows": MAX_ROWS,
        "error": error,
    }
    template = "batches/list.html" + ("#uploads" if request.htmx else "")
    return render(request, template, context, status=422 if error else 200)


def _chosen_headers(request: Request, headers: list[str]) -> dict[str, str]:
    """The form names a column by its place, since a header may be any text."""
    by_place = {str(place): header for place, header in enumerate(headers)}
    places = {role: request.POST.get(role, "") for role in uploads.COLUMN_ROLES}
    return {role: by_place[place] for role, place in places.items() if place in by_place}
