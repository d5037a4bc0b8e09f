from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from accounts.requests import Request
from interviews.cvs.access import current_cv
from interviews.gaps import fits

JOBS_PER_PAGE = 25


@login_required
def job_list(request: Request) -> HttpResponse:
    page = Paginator(request.user.postings.all(), JOBS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "fits": fits(request.user, list(page)),
        "is_working": any(posting.status == posting.Status.PENDING for posting in page),
        "has_cv": current_cv(request.user) is not None,
    }
    return render(request, "jobs/list.html#rows" if request.htmx else "jobs/list.html", context)
