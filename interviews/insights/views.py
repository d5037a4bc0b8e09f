from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import Request
from interviews.gaps import fits
from interviews.insights.learning import lessons
from interviews.insights.matrix import Mark, matrix
from interviews.insights.savings import savings
from interviews.postings.access import own_postings
from interviews.ranking.order import best_matches
from interviews.ranking.refreshing import fresh_tallies
from interviews.ranking.shortfalls import has_only_samples, open_jobs
from skillmemory.language.typed import is_id
from skillmemory.recall import answers_by_skill

BEST_JOBS = 10
MAX_PICKED_JOBS = 40
MAX_LESSONS = 8


@login_required
@require_safe
def insights(request: Request) -> HttpResponse:
    """The charts are of the person's own jobs, or of the samples until they have one."""
    owner, picked = request.user, _picked(request.GET)
    is_sample = has_only_samples(owner)
    postings = open_jobs(owner, is_sample)
    tallies = fresh_tallies(owner, postings)
    ids = picked[:MAX_PICKED_JOBS] or best_matches(tallies)[:BEST_JOBS]
    drawn = sorted(own_postings(owner, ids), key=lambda posting: ids.index(posting.pk))
    to_learn = lessons(postings, tallies, answers_by_skill(owner, is_sample=is_sample))
    context = {
        "matrix": matrix(fits(owner, drawn)),
        "marks": list(Mark),
        "picked": len(picked),
        "open_jobs": len(tallies),
        "is_updating": any(tally.is_stale for tally in tallies),
        "lessons": to_learn[:MAX_LESSONS],
        "most_jobs": max((lesson.jobs for lesson in to_learn[:MAX_LESSONS]), default=0),
        "savings": savings(owner, is_sample=is_sample),
    }
    return render(request, "insights/insights.html", context)


@login_required
@require_POST
def compare(request: Request) -> HttpResponse:
    """The jobs list posts its selection; the charts get an address that can be kept."""
    return redirect(reverse("insights", query={"posting": _picked(request.POST)}))


def _picked(sent: QueryDict) -> list[int]:
    return list(dict.fromkeys(int(pk) for pk in sent.getlist("posting") if is_id(pk)))
