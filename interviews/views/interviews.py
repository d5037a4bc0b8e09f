import re
from collections.abc import Mapping

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.refusals import Refusal
from accounts.requests import Request
from interviews import answering, lifecycle
from interviews.access import own_interview
from interviews.board import board_of
from interviews.conditions import check_conditions
from interviews.cvs.access import current_cv
from interviews.hints import board_with_hints
from interviews.models import Interview
from interviews.postings.access import own_postings
from interviews.postings.models import Posting
from skillmemory.statements import Statement


@login_required
@require_POST
def begin(request: Request) -> HttpResponse:
    postings = own_postings(request.user, posted_ids(request, "posting"))
    try:
        return redirect("interview", lifecycle.resume_or_start(request.user, postings).pk)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("jobs")


@login_required
@never_cache
def interview_page(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    lifecycle.revive(interview)
    return _show(request, interview)


@login_required
@require_POST
def confirm_all(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    errors = {}
    for card in board_of(interview).unconfirmed:
        base, seen = posted_ids(request, f"base-{card.question.pk}"), f"text-{card.question.pk}"
        try:
            if not (base and answering.confirm(card.question, base[0], request.POST.get(seen, ""))):
                errors[card.question.pk] = _("This answer has just changed. Read it, then confirm.")
        except Refusal as refusal:
            errors[card.question.pk] = str(refusal)
    return after_change(request, interview, "confirm", errors)


@login_required
@require_POST
def finish(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    try:
        lifecycle.finish(interview)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    if request.POST.get("then") == "tailor" and (posting := interview.postings.first()):
        return redirect("tailored_cv", posting.pk)
    return redirect("interview", interview.pk)


def after_change(
    request: Request,
    interview: Interview,
    anchor: str,
    errors: Mapping[int, str] = {},
    unsaved: Statement | None = None,
) -> HttpResponse:
    """One answer can change any other card, so the whole board is drawn again."""
    if request.htmx or errors:
        return _show(request, interview, errors, unsaved)
    return redirect(reverse("interview", args=[interview.pk], fragment=anchor))


def _show(
    request: Request,
    interview: Interview,
    errors: Mapping[int, str] = {},
    unsaved: Statement | None = None,
) -> HttpResponse:
    """`errors` are by question id. `unsaved` goes back into the box of the one with an error."""
    postings = list(interview.postings.all())
    context: dict[str, object] = {"interview": interview, "postings": postings}
    if interview.status == Interview.Status.PENDING:
        context["read"] = sum(posting.status != Posting.Status.PENDING for posting in postings)
    elif interview.status != Interview.Status.FAILED:
        board = board_with_hints(interview)
        for card in board.cards:
            if card.question.pk in errors:
                card.error, card.unsaved = errors[card.question.pk], unsaved
        context["board"] = board
        context["conditions"] = check_conditions(request.user, postings)
        context["has_cv"] = current_cv(request.user, is_sample=interview.is_sample) is not None
    page = "interviews/interview.html"
    return render(request, f"{page}#body" if request.htmx else page, context)


def posted_ids(request: Request, name: str) -> list[int]:
    return [
        int(value) for value in request.POST.getlist(name) if re.fullmatch(r"[0-9]{1,18}", value)
    ]
