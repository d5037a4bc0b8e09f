from collections.abc import Callable
from functools import wraps

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts.drafts import draft_saved
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.interviewer.consent import uses_model
from interviews.postings.models import Posting
from interviews.tailoring import editing, sending
from interviews.tailoring.access import own_sent, tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.composing.brief import Brief, brief_for
from interviews.tailoring.leads import leads_for, use_lead
from interviews.tailoring.models import OPTIONS, SentCV, TailoredCV
from interviews.tailoring.proposals.desk import Desk
from interviews.tailoring.rendering import Format
from interviews.tailoring.review import Review
from skillmemory.language.typed import one_line


class OptionsForm(forms.ModelForm[TailoredCV]):
    class Meta:
        model = TailoredCV
        fields = ["language", "paper", "pages"]


@login_required
@never_cache
@locked
def tailored_cv(request: Request, posting_id: int) -> HttpResponse:
    tailored = tailored_for(request.user, posting_id)
    if tailored.posting.status != Posting.Status.ANALYSED:
        return redirect("job", posting_id)
    return _show(request, tailored)


def edit(change: Callable[[Request, TailoredCV], None]) -> Callable[[Request, int], HttpResponse]:
    @login_required
    @require_POST
    @locked
    @wraps(change)
    def view(request: Request, posting_id: int) -> HttpResponse:
        tailored = tailored_for(request.user, posting_id)
        try:
            change(request, tailored)
        except Refusal as refusal:
            return _show(request, tailored, error=str(refusal))
        if draft := request.POST.get("draft"):
            draft_saved(request, draft)
        return _show(request, tailored) if request.htmx else redirect("tailored_cv", posting_id)

    return view


@edit
def options(request: Request, tailored: TailoredCV) -> None:
    form = OptionsForm(request.POST, initial=_options_of(brief_for(tailored)))
    if not form.is_valid():
        raise BadRequest
    editing.choose_options(tailored, {name: form.cleaned_data[name] for name in form.changed_data})


@edit
def follow_preferences(request: Request, tailored: TailoredCV) -> None:
    editing.follow_preferences(tailored)


@edit
def lead(request: Request, tailored: TailoredCV) -> None:
    use_lead(tailored, request.POST.get("lead", ""))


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
    if (language := request.POST.get("language", "")) not in dict(settings.LANGUAGES):
        raise BadRequest
    # A box that started empty and still is says nothing: another tab may have filled it.
    filled = {key: text for key, text in _boxes(request, "blank-").items() if text.strip()}
    editing.reword(tailored, _boxes(request, "line-") | filled, language)


@login_required
@require_POST
@locked
def download(request: Request, posting_id: int) -> HttpResponseBase:
    tailored = tailored_for(request.user, posting_id)
    if (format := request.POST.get("format", "")) not in tuple(Format):
        raise BadRequest
    try:
        sent = sending.send(tailored, Format(format))
    except Refusal as refusal:
        return _show(request, tailored, error=str(refusal))
    return _show(request, tailored, ready=sent) if request.htmx else sending.as_download(sent)


@login_required
def sent_cv(request: Request, sent_id: int) -> HttpResponseBase:
    return sending.as_download(own_sent(request.user, sent_id))


@login_required
@require_POST
@locked
def delete_sent_cv(request: Request, sent_id: int) -> HttpResponse:
    sent = own_sent(request.user, sent_id)
    sent.delete()
    return redirect("tailored_cv", sent.tailored.posting_id)


def _options_of(brief: Brief) -> dict[str, object]:
    return {name: getattr(brief, name) for name in OPTIONS}


def _boxes(request: Request, prefix: str) -> dict[str, str]:
    names = (name for name in request.POST if name.startswith(prefix))
    return {one_line(name.removeprefix(prefix)): request.POST.get(name, "") for name in names}


def _show(
    request: Request, tailored: TailoredCV, error: str = "", ready: SentCV | None = None
) -> HttpResponse:
    context = {"tailored": tailored, "posting": tailored.posting, "error": error, "ready": ready}
    try:
        sheet = compose(tailored)
    except Refusal as refusal:
        if request.htmx:
            return HttpResponseClientRefresh()
        return render(request, "tailoring/no_cv.html", {**context, "error": refusal})
    page, review = "tailoring/tailored.html", Review(sheet)
    return render(
        request,
        f"{page}#body" if request.htmx else page,
        {
            **context,
            "brief": sheet.brief,
            "review": review,
            "desk": Desk(review) if uses_model(request.user) else None,
            "leads": leads_for(sheet.brief),
            "form": OptionsForm(initial=_options_of(sheet.brief)),
            "refused": request.POST.dict() if error else {},
            "sent": tailored.sent.defer("content"),
        },
    )
