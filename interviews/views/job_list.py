import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.models import User
from accounts.requests import Request
from interviews.conditions import check_each, worth_asking
from interviews.cvs.access import current_cv
from interviews.gaps import fits
from interviews.lifecycle import MAX_POSTINGS
from interviews.postings.models import Condition, Posting
from interviews.ranking.filters import Filters, needs_text
from interviews.ranking.forms import ListForm
from interviews.ranking.order import best_matches, by_fit
from interviews.ranking.reasons import Reason, reason_for
from interviews.ranking.refreshing import fresh_tallies
from interviews.ranking.tallies import Tally
from skillmemory.taxonomy.models import Skill
from skillmemory.work.models import Queue, Work

JOBS_PER_PAGE = 25
_SELECTION_SIZES = (10, 25, 50, MAX_POSTINGS)
# A long list costs more to rank, so it asks less often.
_POLL_SECONDS, _LONG_POLL_SECONDS, _LONG_LIST = 3, 10, 200


@login_required
@never_cache
def job_list(request: Request) -> HttpResponse:
    owner = request.user
    if "picked" in request.GET:
        return JsonResponse({"picked": _still_there(owner, request.GET["picked"])})
    form = ListForm(request.GET)
    filters = form.filters
    counted = fresh_tallies(owner, filters.postings_of(owner))
    found = [tally for tally in counted if filters.admits(tally)]
    in_order = found if form.is_newest_first else by_fit(found)
    page = Paginator(in_order, JOBS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "filters": filters,
        "is_filtered": filters != Filters(),
        "skill": _skill_named(owner, filters.skill),
        "page": page,
        "reasons": _reasons(owner, list(page)),
        "needing_text": sum(map(needs_text, found)),
        "has_jobs": bool(counted) or owner.postings.exists(),
        "has_cv": current_cv(owner) is not None,
        **_selection(found),
        **_progress(owner, counted),
    }
    return render(request, "jobs/list.html#results" if request.htmx else "jobs/list.html", context)


def _reasons(owner: User, shown: Sequence[Tally]) -> list[Reason]:
    ids = [tally.posting_id for tally in shown]
    postings = sorted(owner.postings.filter(pk__in=ids), key=lambda posting: ids.index(posting.pk))
    rows = Condition.objects.filter(posting__in=postings, is_dismissed=False)
    wanted = list(rows.select_related("posting"))
    checked = defaultdict(list)
    for is_sample in (False, True):
        for each in check_each(
            owner, worth_asking(owner, (c for c in wanted if c.posting.is_sample == is_sample))
        ):
            checked[each.condition.posting_id].append(each)
    return [reason_for(fit, checked[fit.posting.pk]) for fit in fits(owner, postings)]


def _selection(found: Sequence[Tally]) -> dict[str, Any]:
    best = best_matches(found)
    return {
        "best": ",".join(map(str, best[:MAX_POSTINGS])),
        "best_sizes": sorted({min(size, len(best)) for size in _SELECTION_SIZES} - {0, 1}),
        "most_picked": MAX_POSTINGS,
    }


def _progress(owner: User, counted: Sequence[Tally]) -> dict[str, int]:
    unread = sum(tally.status in Posting.UNDER_WAY for tally in counted)
    stale = sum(tally.is_stale for tally in counted)
    has_work = Work.objects.filter(owner=owner, queue=Queue.BATCH, failed_at=None).exists()
    seconds = _LONG_POLL_SECONDS if len(counted) > _LONG_LIST else _POLL_SECONDS
    return {"unread": unread, "stale": stale, "poll": seconds if unread or stale or has_work else 0}


def _skill_named(owner: User, skill_id: int | None) -> Skill | None:
    if skill_id is None:
        return None
    return Skill.objects.filter(pk=skill_id, requirements__posting__owner=owner).first()


def _still_there(owner: User, picked: str) -> list[int]:
    """The browser keeps the ticks, and does not hear when a ticked job is deleted."""
    ids = re.findall(r"[0-9]{1,18}", picked)[:MAX_POSTINGS]
    return list(owner.postings.filter(pk__in=ids).values_list("pk", flat=True))
