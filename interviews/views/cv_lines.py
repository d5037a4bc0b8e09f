"""The page on which a person points at the line of their CV that shows a requirement."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.http import require_POST

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews import corrections
from interviews.access import own_interview
from interviews.cvs.access import current_cv
from interviews.evidence import lines_to_offer
from interviews.models import Interview
from interviews.postings.access import own_requirement
from interviews.postings.models import Requirement
from skillmemory.language.typed import is_id


@login_required
def choose_line(request: Request, requirement_id: int) -> HttpResponse:
    return _page(request, own_requirement(request.user, requirement_id))


@login_required
@require_POST
@locked
def point_at_line(request: Request, requirement_id: int) -> HttpResponse:
    wanted = own_requirement(request.user, requirement_id)
    back = _way_back(wanted, _interview(request))
    try:
        corrections.point_at(wanted, request.POST.get("line", ""))
    except Refusal as refusal:
        return _page(request, wanted, str(refusal))
    return redirect(back)


def _page(request: Request, wanted: Requirement, error: str = "") -> HttpResponse:
    interview = _interview(request)
    cv = current_cv(request.user, is_sample=wanted.posting.is_sample)
    guesses, others = lines_to_offer(wanted, cv)
    context = {"wanted": wanted, "guesses": guesses, "others": others, "error": error}
    context |= {"interview": interview, "back": _way_back(wanted, interview)}
    return render(request, "jobs/cv_lines.html", context, status=422 if error else 200)


def _interview(request: Request) -> Interview | None:
    asked_in = request.POST.get("interview") or request.GET.get("interview", "")
    return own_interview(request.user, int(asked_in)) if is_id(asked_in) else None


def _way_back(wanted: Requirement, interview: Interview | None) -> str:
    return interview.resume_url if interview else resolve_url("job", wanted.posting_id)
