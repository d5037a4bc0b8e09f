import tempfile

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import FileResponse, HttpResponse, HttpResponseBadRequest, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.drafts import draft_saved
from accounts.languages import current_language
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.postings.access import own_posting
from interviews.postings.models import Stage
from interviews.tracking.applications import application_of, move
from interviews.tracking.export import table
from interviews.tracking.forms import ApplicationForm
from interviews.tracking.listing import count_by_stage, tracked
from interviews.tracking.spreadsheet import csv_lines, separator_for
from skillmemory.language.typed import one_line

JOBS_PER_PAGE = 25
SEPARATORS = {"comma": ",", "semicolon": ";"}


@login_required
@require_safe
def tracker(request: Request) -> HttpResponse:
    stage, search = _filters(request)
    counts = count_by_stage(tracked(request.user, search=search))
    paginator = Paginator(tracked(request.user, stage, search), JOBS_PER_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    context = {
        "page": page,
        "applications": [application_of(posting) for posting in page],
        "counts": counts.items(),
        "total": sum(counts.values()),
        "stages": Stage.choices,
        "stage": stage,
        "search": search,
        "today": timezone.localdate(),
        "uses_semicolons": _separator(request) == ";",
    }
    template = "tracking/tracker.html"
    return render(request, f"{template}#board" if request.htmx else template, context)


@login_required
@require_POST
@locked
def move_job(request: Request, posting_id: int) -> HttpResponse:
    """The query string is the tracker's, to go back to."""
    posting = own_posting(request.user, posting_id)
    if request.POST.get("stage") not in Stage.values:
        return HttpResponseBadRequest()
    stage = Stage(request.POST["stage"])
    move(posting, stage)
    names = {"job": posting.heading, "stage": stage.label}
    messages.success(request, _("Moved “%(job)s” to %(stage)s.") % names)
    return redirect(reverse("tracker", query=request.GET))


@login_required
@locked
def application(request: Request, posting_id: int) -> HttpResponse:
    """As in `move_job`, the query string holds the tracker's filters and page."""
    posting = own_posting(request.user, posting_id)
    view = {name: request.GET[name] for name in ("stage", "q", "page") if request.GET.get(name)}
    context = {"posting": posting, "view": urlencode(view)}
    if request.method != "POST":
        return render(request, "tracking/application.html", context)
    form = ApplicationForm(posting, request.POST)
    if not _save(request, form):
        return render(request, "tracking/application.html", context | {"form": form}, status=422)
    if request.POST.get("stage") in Stage.values:
        move(posting, Stage(request.POST["stage"]))
    draft_saved(request, f"application-{posting.pk}")
    if request.GET.get("back") == "tracker":
        return redirect(reverse("tracker", query=view))
    return redirect("job", posting.pk)


@login_required
@require_safe
def export(request: Request) -> StreamingHttpResponse:
    """What the filters show. Samples are left out, unless there are no other jobs."""
    has_own = request.user.postings.filter(is_sample=False).exists()
    postings = tracked(request.user, *_filters(request)).filter(is_sample=not has_own)
    filename = _("applications-%(day)s.csv") % {"day": timezone.localdate()}
    # Written here, while it is this request's turn. The response closes the file.
    file = tempfile.TemporaryFile()  # noqa: SIM115
    lines = csv_lines(table(postings, current_language()), _separator(request))
    file.writelines(map(str.encode, lines))
    file.seek(0)
    return FileResponse(
        file, as_attachment=True, filename=filename, content_type="text/csv; charset=utf-8"
    )


def _save(request: Request, form: ApplicationForm) -> bool:
    if not form.is_valid():
        return False
    try:
        has_clashed = form.save()
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        return False
    if has_clashed:
        messages.warning(
            request, _("These notes had changed elsewhere, so both versions are kept.")
        )
    else:
        messages.success(request, _("Your application is up to date."))
    return True


def _filters(request: Request) -> tuple[str, str]:
    stage = request.GET.get("stage", "")
    return stage if stage in Stage.values else "", one_line(request.GET.get("q", ""))


def _separator(request: Request) -> str:
    chosen = SEPARATORS.get(request.GET.get("separator", ""))
    return chosen or separator_for(request.headers.get("Accept-Language", ""))
