"""The views of memory as a whole: its timeline, its map, and what is left to review."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from skillmemory.graph.notices import open_notices, own_notice, respond
from skillmemory.graph.stories import stories_in_graph
from skillmemory.inbox.cards import cards_for
from skillmemory.inbox.notes import open_tasks
from skillmemory.inbox.proposing import pending_proposals
from skillmemory.language.folding import fold
from skillmemory.models import Event, Stance
from skillmemory.recall import current_answers, has_only_samples
from skillmemory.skill_map import draw
from skillmemory.timeline import page_of
from skillmemory.timeline_search import episodes_matching

NOTICES_PER_PAGE = 20
PROPOSALS_PER_PAGE = 10


@login_required
def timeline(request: Request) -> HttpResponse:
    query, event = request.GET.get("q", "")[:200], request.GET.get("event", "")
    is_sample = has_only_samples(request.user)
    episodes = episodes_matching(request.user, query, is_sample=is_sample)
    if event in Event.values:
        episodes = episodes.filter(event=event)
    page, entries = page_of(request.user, episodes, request.GET.get("page"))
    context = {
        "page": page,
        "entries": entries,
        "query": query,
        "event": event if event in Event.values else "",
        "events": Event.choices,
        "to_review": open_notices(request.user, is_sample=is_sample).count(),
    }
    template = "skills/timeline.html#rows" if request.htmx else "skills/timeline.html"
    return render(request, template, context)


@login_required
def skill_map(request: Request) -> HttpResponse:
    is_sample, as_list = has_only_samples(request.user), request.GET.get("view") == "list"
    stories = stories_in_graph(request.user, is_sample=is_sample)
    ticks = current_answers(request.user).filter(
        is_sample=is_sample, current__stance=Stance.YES, current__text=""
    )
    context = {
        "map": draw(stories, request.GET.get("focus", ""), in_full=as_list),
        "as_list": as_list,
        "ticks": sorted(ticks, key=lambda answer: fold(answer.skill.name)),
        "to_review": open_notices(request.user, is_sample=is_sample).count(),
    }
    return render(request, "skills/map.html", context)


@login_required
def notices(request: Request) -> HttpResponse:
    found = open_notices(request.user, is_sample=has_only_samples(request.user))
    page = Paginator(found, NOTICES_PER_PAGE).get_page(request.GET.get("page"))
    pending = pending_proposals(request.user)
    proposals = Paginator(pending, PROPOSALS_PER_PAGE).get_page(request.GET.get("proposals"))
    context = {
        "page": page,
        "to_review": page.paginator.count,
        "proposals": proposals,
        "last_proposal": pending.last(),
        "cards": cards_for(request.user, proposals),
        "tasks": open_tasks(request.user),
    }
    return render(request, "skills/notices.html", context)


@login_required
@require_POST
@locked
def respond_to_notice(request: Request, notice_id: int) -> HttpResponse:
    notice = own_notice(request.user, notice_id)
    try:
        respond(notice, request.POST.get("response", ""))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("Noted. Your answers are unchanged."))
    return redirect("notices")
