from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from accounts.drafts import draft_saved
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.cvs.access import own_cv
from interviews.cvs.editing import parts, placing
from interviews.cvs.editing.forms import PartForm
from interviews.cvs.editing.saving import change_cv, undo_change
from interviews.cvs.editing.sections import SECTIONS, Section
from interviews.cvs.editing.sheet import Part, part_of
from interviews.cvs.models import CV
from interviews.cvs.reading.schema import Record
from interviews.cvs.views.page import draw

_STEPS = {"up": -1, "down": 1}


@login_required
@locked
def edit_part(request: Request, cv_id: int) -> HttpResponse:
    cv = own_cv(request.user, cv_id)
    sent = request.POST if request.method == "POST" else request.GET
    part = part_of(cv.resume, _section(sent), sent.get("key", parts.NEW))
    if request.method == "POST":
        asked = Part(part.section, sent.get("key", ""), part.content)
        return _close(request, cv, asked) if "cancel" in sent else _save(request, cv, asked)
    context: Record = {"editing": part, "form": _form(part)}
    if request.htmx:
        return render(request, "cvs/part.html", context | {"cv": cv, "part": part})
    return draw(request, cv, **context)


@login_required
@require_POST
@locked
def arrange_entry(request: Request, cv_id: int) -> HttpResponse:
    cv = own_cv(request.user, cv_id)
    section, key = _section(request.POST), request.POST.get("key", "")
    if not section.has_entries:
        raise Http404
    if step := _STEPS.get(request.POST.get("move", "")):
        move = partial(parts.with_entry_moved, section=section.name, key=key, step=step)
        return _attempt(request, cv, lambda: change_cv(cv, move), _("Moved."))
    remove = partial(parts.without_entry, section=section.name, key=key)
    return _attempt(request, cv, lambda: change_cv(cv, remove), _("Removed."))


@login_required
@require_POST
@locked
def place_lines(request: Request, cv_id: int) -> HttpResponse:
    cv = own_cv(request.user, cv_id)
    keys, is_removal = request.POST.getlist("line"), "remove" in request.POST

    def place(resume: Record) -> Record:
        if not keys:
            raise Refusal(_("Tick the lines first."))
        if is_removal:
            return placing.take_lines(resume, keys)[0]
        return placing.with_lines_placed(resume, keys, request.POST.get("destination", ""))

    news = _("Removed.") if is_removal else _("Moved.")
    return _attempt(request, cv, lambda: change_cv(cv, place), news)


@login_required
@require_POST
@locked
def undo(request: Request, cv_id: int) -> HttpResponse:
    cv = own_cv(request.user, cv_id)
    seen = request.POST.get("seen", "")
    return _attempt(request, cv, lambda: undo_change(cv, seen), _("Undone."))


def _save(request: Request, cv: CV, part: Part) -> HttpResponse:
    form = _form(part, request.POST)
    if not form.is_valid():
        return _reopen(request, cv, part, form, status=422)
    try:
        cv = change_cv(cv, partial(part.section.with_part, key=part.key, content=form.result()))
    except parts.Stale:
        cv.refresh_from_db()
        return _reopen(request, cv, part, form, status=409)
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        return _reopen(request, cv, part, form, status=422)
    return _close(request, cv, part, news=_("Saved."))


def _reopen(request: Request, cv: CV, asked: Part, form: PartForm, status: int) -> HttpResponse:
    """With what was typed, on the part as it now stands, so that saving again is a choice."""
    part = part_of(cv.resume, asked.section, asked.key)
    return draw(request, cv, status, editing=part, form=form, is_stale=part.key != asked.key)


def _close(request: Request, cv: CV, part: Part, news: str = "") -> HttpResponse:
    draft = f"cv-{cv.pk}-{part.slot}"
    if request.htmx:
        response = draw(request, cv, closed=part, news=news)
        return trigger_client_event(response, "draft-closed", {"key": draft})
    draft_saved(request, draft)
    return redirect(f"{reverse('my_cv')}#{part.section.name}")


def _attempt(request: Request, cv: CV, action: Callable[[], CV], news: str) -> HttpResponse:
    try:
        cv = action()
    except Refusal as refusal:
        cv.refresh_from_db()
        return draw(request, cv, 409 if isinstance(refusal, parts.Stale) else 422, news=refusal)
    return draw(request, cv, news=news) if request.htmx else redirect("my_cv")


def _section(sent: QueryDict) -> Section:
    if section := SECTIONS.get(sent.get("section", "")):
        return section
    raise Http404


def _form(part: Part, data: QueryDict | None = None) -> PartForm:
    return part.section.form(part.content, data, auto_id=f"{part.slot}-%s")
