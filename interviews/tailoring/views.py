from collections.abc import Callable
from functools import wraps

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.drafts import draft_saved
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.postings.models import Posting
from interviews.tailoring import editing, sending
from interviews.tailoring.access import own_sent, tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.models import TailoredCV
from interviews.tailoring.rendering import Format
from interviews.tailoring.review import Review
from skillmemory.language.typed import one_line

LINE_FIELD = "line-"


class OptionsForm(forms.ModelForm[TailoredCV]):
    class Meta:
        model = TailoredCV
        fields = ["language", "paper", "pages"]


@login_required
@never_cache
def tailored_cv(request: Request, posting_id: int) -> HttpResponse:
    tailored = tailored_for(request.user, posting_id)
    if tailored.posting.status != Posting.Status.ANALYSED:
        return redirect("job", posting_id)
    return _show(request, tailored)


def edit(change: Callable[[Request, TailoredCV], None]) -> Callable[[Request, int], HttpResponse]:
    @login_required
    @require_POST
    @wraps(change)
    def view(request: Request, posting_id: int) -> HttpResponse:
        tailored = tailored_for(request.user, posting_id)
        try:
            change(request, tailored)
        except Refusal as refusal:
            return _show(request, tailored, error=str(refusal))
        draft_saved(request, request.POST.get("draft", ""))
        return _show(request, tailored) if request.htmx else redirect("tailored_cv", posting_id)

    return view


@edit
def options(request: Request, tailored: TailoredCV) -> None:
    form = OptionsForm(request.POST, instance=tailored)
    if not form.is_valid():
        raise BadRequest
    form.save()


@edit
def undo(request: Request, tailored: TailoredCV) -> None:
    is_undone = "undo" in request.POST
    key = one_line(request.POST.get("undo" if is_undone else "redo", ""))[:60]
    editing.set_undone(tailored, key, is_undone=is_undone)


@edit
def summary(request: Request, tailored: TailoredCV) -> None:
    editing.set_summary(tailored, request.POST.get("summary", ""))


@edit
def reword(request: Request, tailored: TailoredCV) -> None:
    names = (name for name in request.POST if name.startswith(LINE_FIELD))
    editing.reword(tailored, {n.removeprefix(LINE_FIELD): request.POST.get(n, "") for n in names})


@login_required
@require_POST
def download(request: Request, posting_id: int) -> HttpResponseBase:
    tailored = tailored_for(request.user, posting_id)
    if (format := request.POST.get("format", "")) not in tuple(Format):
        raise BadRequest
    try:
        return sending.as_download(sending.send(tailored, Format(format)))
    except Refusal:
        return redirect("tailored_cv", posting_id)


@login_required
def sent_cv(request: Request, sent_id: int) -> HttpResponseBase:
    return sending.as_download(own_sent(request.user, sent_id))


@login_required
@require_POST
def delete_sent_cv(request: Request, sent_id: int) -> HttpResponse:
    sent = own_sent(request.user, sent_id)
    sent.delete()
    return redirect("tailored_cv", sent.tailored.posting_id)


def _show(request: Request, tailored: TailoredCV, error: str = "") -> HttpResponse:
    context = {"tailored": tailored, "posting": tailored.posting, "error": error}
    try:
        sheet = compose(tailored)
    except Refusal as refusal:
        return render(request, "tailoring/no_cv.html", {**context, "error": refusal})
    page = "tailoring/tailored.html"
    return render(
        request,
        f"{page}#body" if request.htmx else page,
        {
            **context,
            "brief": sheet.brief,
            "review": Review(sheet),
            "form": OptionsForm(instance=tailored, initial={"language": sheet.brief.language}),
            "sent": tailored.sent.defer("content"),
        },
    )
