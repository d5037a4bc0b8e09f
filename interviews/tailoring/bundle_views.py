from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.postings.access import own_postings
from interviews.tailoring import bundles
from interviews.tailoring.access import own_bundle
from interviews.tailoring.models import Bundle
from interviews.tailoring.rendering import Format
from interviews.views.interviews import posted_ids
from interviews.views.unsaved import warn_of_unsaved

FORMAT_NAMES = {
    Format.pdf: "PDF",
    Format.docx: "Word",
    Format.markdown: "Markdown",
    Format.json: "JSON Resume",
}


@login_required
@require_POST
@locked
def begin(request: Request) -> HttpResponse:
    postings = own_postings(request.user, posted_ids(request, "posting"))
    if warning := warn_of_unsaved(request, postings):
        return warning
    try:
        return redirect("bundle", bundles.start_bundle(request.user, postings).pk)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("jobs")


@login_required
@never_cache
def bundle_page(request: Request, bundle_id: int) -> HttpResponse:
    return _show(request, own_bundle(request.user, bundle_id))


@login_required
@require_POST
@locked
def build(request: Request, bundle_id: int) -> HttpResponse:
    bundle = own_bundle(request.user, bundle_id)
    if (format := request.POST.get("format", "")) not in tuple(Format):
        raise BadRequest
    bundles.build(bundle, None if "check" in request.POST else Format(format))
    return _show(request, bundle) if request.htmx else redirect("bundle", bundle.pk)


@login_required
@never_cache
@locked
def download(request: Request, bundle_id: int) -> HttpResponseBase:
    try:
        return bundles.as_zip(own_bundle(request.user, bundle_id))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("bundle", bundle_id)


def _show(request: Request, bundle: Bundle) -> HttpResponse:
    page = "tailoring/bundle.html"
    context = {"bundle": bundle, "contents": bundles.Contents(bundle), "formats": FORMAT_NAMES}
    return render(request, f"{page}#body" if request.htmx else page, context)
