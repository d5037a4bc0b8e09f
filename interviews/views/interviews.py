import re
from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews import answering, lifecycle, wordings
from interviews.access import own_interview
from interviews.board import Board, board_of
from interviews.cards import Card
from interviews.conditions import check_against, distinct_conditions
from interviews.corrections import dismissed_in
from interviews.hints import page_with_hints
from interviews.models import Interview
from interviews.postings.access import own_postings
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Posting
from interviews.unsaved import leftovers
from interviews.views.unsaved import warn_of_unsaved
from interviews.working_memory import note_visit
from skillmemory.language.typed import is_id
from skillmemory.models import Stance
from skillmemory.statements import Statement
from skillmemory.taxonomy.catalogue import steady_lexicon

CONDITIONS_PER_PAGE = 5
CONDITIONS_SORTED = 50


@login_required
@require_POST
@locked
def begin(request: Request) -> HttpResponse:
    postings = own_postings(request.user, posted_ids(request, "posting"))
    try:
        return redirect("interview", lifecycle.resume_or_start(request.user, postings).pk)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("jobs")


@login_required
@never_cache
@locked
def interview_page(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    lifecycle.revive(interview)
    if interview.place and not (request.GET or request.htmx):
        return redirect(interview.resume_url)
    note_visit(interview, place=_place(request, interview).urlencode())
    return _show(request, interview)


@login_required
@never_cache
def proposed_wordings(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    # Read first, so that a proposal which arrives in between is still fetched next time.
    is_awaiting = wordings.is_awaiting(interview)
    tailored, follow_ups = (r.exclude(proposal="") for r in wordings.rewordables_of(interview))
    questions = [row.question for row in tailored.select_related("question")]
    context = {"is_awaiting": is_awaiting, "questions": questions, "follow_ups": follow_ups}
    return render(request, "interviews/wordings.html", context)


@login_required
@require_POST
@locked
def confirm_all(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    errors = {}
    for card in board_of(interview).to_confirm:
        base, seen = posted_ids(request, f"base-{card.id}"), request.POST.get(f"text-{card.id}", "")
        stance = request.POST.get(f"stance-{card.id}", Stance.YES)
        try:
            if not (base and _confirm(card, base[0], seen, stance)):
                errors[card.question.pk] = _("This answer has just changed. Read it, then confirm.")
            elif stance == Stance.YES:
                answering.confirm_joined(card, posted_ids(request, "also"))
        except Refusal as refusal:
            errors[card.question.pk] = str(refusal)
    return after_change(request, interview, "confirm", errors)


def _confirm(card: Card, base: int, seen: str, stance: str) -> bool:
    if card.carried:
        return answering.confirm_carried(card.question, card.carried, base, seen, stance)
    return answering.confirm(card.question, base, seen, stance)


@login_required
@require_POST
@locked
def confirm_likely(request: Request, interview_id: int) -> HttpResponse:
    """Only what the page showed, and no other tab has unticked or answered since."""
    interview, seen = own_interview(request.user, interview_id), request.POST.getlist("offer")
    answering.confirm_likely([card for card in board_of(interview).likely if card.offer in seen])
    return after_change(request, interview, "likely")


@login_required
@require_POST
@locked
def finish(request: Request, interview_id: int) -> HttpResponse:
    interview = own_interview(request.user, interview_id)
    then = request.POST.get("then")
    # A bundle asks for itself, since the list of jobs makes one too.
    if then == "tailor" and (warning := warn_of_unsaved(request, list(interview.postings.all()))):
        return warning
    try:
        lifecycle.finish(interview)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    if then == "bundle":
        return redirect("cv_bundle", preserve_request=True)
    if then == "tailor" and (posting := interview.postings.first()):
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
    note_visit(interview, place=_place(request, interview).urlencode(), anchor=anchor)
    if request.htmx or errors:
        return _show(request, interview, errors, unsaved)
    return redirect(interview.resume_url)


@steady_lexicon()
def _show(
    request: Request,
    interview: Interview,
    errors: Mapping[int, str] = {},
    unsaved: Statement | None = None,
) -> HttpResponse:
    """`errors` are by question id. `unsaved` goes back into the box of the one with an error."""
    prefetch_related_objects([interview], "postings")
    postings = list(interview.postings.all())
    context: dict[str, object] = {"interview": interview, "postings": postings}
    if interview.status == Interview.Status.PENDING:
        context["read"] = sum(posting.status not in Posting.UNDER_WAY for posting in postings)
    elif interview.status != Interview.Status.FAILED:
        place = _place(request, interview)
        board = page_with_hints(interview, place.get("page"))
        for card in board.cards:
            if card.question.pk in errors:
                card.error, card.unsaved = errors[card.question.pk], unsaved
        context["leftovers"] = leftovers(board, errors, unsaved)
        wordings.asking.send(Interview, board=board)
        context["is_awaiting"] = bool(settings.LLM_BASE_URL) and wordings.is_awaiting(interview)
        context |= {"board": board, "place": place, **_conditions(board, postings, place)}
        context["dismissed"] = dismissed_in(interview)
        context["has_cv"] = board.background.cv is not None
    page = "interviews/interview.html"
    return render(request, f"{page}#body" if request.htmx else page, context)


def _conditions(board: Board, postings: Sequence[Posting], place: QueryDict) -> dict[str, object]:
    wanted = distinct_conditions(board.interview.owner, postings)
    per_page = CONDITIONS_PER_PAGE if len(postings) > 1 else len(wanted) or 1
    # What the CV meets must not push an open condition off the first page.
    first = check_against(board.background, wanted[:CONDITIONS_SORTED])
    first.sort(key=lambda checked: bool(checked.by_cv.met))
    wanted[:CONDITIONS_SORTED] = [checked.condition for checked in first]
    page = Paginator(wanted, per_page).get_page(place.get("conditions"))
    required = [checked for checked in first if checked.condition.importance == Importance.REQUIRED]
    return {
        "conditions": check_against(board.background, list(page)),
        "names_jobs": len(postings) > 1,
        "conditions_page": page,
        # What could rule the person out comes first, and stays there once they have replied.
        "conditions_lead": any(not checked.by_cv.met for checked in required),
        "unmet_conditions": sum(not checked.is_met for checked in required),
    }


def _place(request: Request, interview: Interview) -> QueryDict:
    """Which page of each long list is open. A change stays on the page that it was made from."""
    asked = request.GET
    if request.method == "POST":
        source = request.htmx.current_url or request.headers.get("Referer", "")
        try:
            url = urlsplit(source)
        except ValueError:
            return QueryDict()
        is_from_here = url.path == reverse("interview", args=[interview.pk])
        asked = QueryDict(url.query if is_from_here else "")
    place = QueryDict(mutable=True)
    for name in ("page", "conditions"):
        if re.fullmatch(r"[0-9]{1,9}", number := asked.get(name, "")):
            place[name] = number
    return place


def posted_ids(request: Request, name: str) -> list[int]:
    return [int(value) for value in request.POST.getlist(name) if is_id(value)]
