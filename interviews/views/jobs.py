from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render, resolve_url
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.drafts import draft_saved
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews import corrections, lifecycle
from interviews.access import own_interview
from interviews.conditions import check_conditions
from interviews.cvs.access import current_cv
from interviews.evidence import evidence_for
from interviews.gaps import fits
from interviews.highlighting import highlighted
from interviews.mistaken_cvs import LooksLikeCV, looks_like_a_cv
from interviews.postings import intake, requirements
from interviews.postings.access import own_posting, own_requirement
from interviews.postings.copies import twin_of
from interviews.postings.models import Posting
from interviews.unsaved import unsaved_for
from interviews.views.interviews import after_change, posted_ids
from interviews.views.job_list import JOBS_PER_PAGE as JOBS_PER_PAGE
from interviews.views.job_list import job_list as job_list
from interviews.views.unsaved import warn_of_unsaved


@login_required
def add_job(request: Request) -> HttpResponse:
    context = {"values": _typed(request), "has_cv": current_cv(request.user) is not None}
    if request.method != "POST":
        return render(request, "jobs/add.html", context)
    try:
        _ask_if_a_cv(request)
        with transaction.atomic():
            posting = intake.add_posting(request.user, **_typed(request), is_sample=False)
            response = _to_interview(request, posting)
    except Refusal as refusal:
        return render(request, "jobs/add.html", {**context, "error": refusal}, status=422)
    if posting.is_text_edited or posting.has_unknown_edits:
        messages.info(
            request, _("You already had this job. Any changes that you made to it are kept.")
        )
    draft_saved(request, "posting")
    return response


@login_required
def job(request: Request, posting_id: int) -> HttpResponse:
    posting = own_posting(request.user, posting_id)
    page = "jobs/job.html#analysis" if request.htmx else "jobs/job.html"
    return render(request, page, _job_context(request, posting))


@login_required
@never_cache
def await_text(request: Request, posting_id: int) -> HttpResponse:
    """Show the job while its link is fetched, then go on to the interview or the paste box."""
    posting = own_posting(request.user, posting_id)
    if posting.status == Posting.Status.FETCHING:
        return HttpResponse(status=204) if request.htmx else job(request, posting_id)
    interview = lifecycle.interview_on(request.user, [posting])
    if interview and posting.text and not posting.problem:
        url = resolve_url("interview", interview.pk)
    else:
        url = resolve_url("job", posting.pk)
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


@login_required
@require_POST
@locked
def paste_text(request: Request, posting_id: int) -> HttpResponse:
    posting, text = own_posting(request.user, posting_id), request.POST.get("text", "")
    try:
        _ask_if_a_cv(request)
        with transaction.atomic():
            intake.supply_text(posting, text)
            response = _to_interview(request, posting)
    except Refusal as refusal:
        context = _job_context(request, posting) | {"error": refusal, "typed": text}
        return render(request, "jobs/job.html", context, status=422)
    draft_saved(request, f"posting-text-{posting.pk}")
    return response


@login_required
@locked
def edit_job(request: Request, posting_id: int) -> HttpResponse:
    posting = own_posting(request.user, posting_id)
    if request.method != "POST":
        context = {"posting": posting, "values": posting, "unsaved": unsaved_for([posting])}
        return render(request, "jobs/edit.html", context)
    try:
        _ask_if_a_cv(request, posting.text)
        intake.edit_posting(posting, **_typed(request))
    except Refusal as refusal:
        context = {"posting": posting, "values": _typed(request), "error": refusal}
        return render(request, "jobs/edit.html", context, status=422)
    draft_saved(request, f"posting-{posting.pk}")
    return redirect("job", posting.pk)


@login_required
@require_POST
@locked
def retry_job(request: Request, posting_id: int) -> HttpResponse:
    intake.retry(own_posting(request.user, posting_id))
    return redirect("job", posting_id)


@login_required
@require_POST
@locked
def delete_job(request: Request, posting_id: int) -> HttpResponse:
    posting = own_posting(request.user, posting_id)
    if warning := warn_of_unsaved(request, [posting], is_deleting=True):
        return warning
    lifecycle.delete_posting(posting)
    messages.success(request, _("The job is deleted. Your answers are all still there."))
    return redirect("jobs")


@login_required
@require_POST
@locked
def add_requirement(request: Request, posting_id: int) -> HttpResponse:
    posting = own_posting(request.user, posting_id)
    try:
        requirements.add_requirement(posting, request.POST.get("skill", ""))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("job", posting.pk)


@login_required
@require_POST
@locked
def change_requirement(request: Request, requirement_id: int) -> HttpResponse:
    requirement = own_requirement(request.user, requirement_id)
    asked_in = posted_ids(request, "interview")
    interview = own_interview(request.user, asked_in[0]) if asked_in else None
    is_sample = requirement.posting.is_sample
    match change := request.POST.get("change"):
        case "dismiss" | "restore" if interview:
            corrections.set_dismissed(interview, requirement.skill_id, change == "dismiss")
        case "dismiss":
            requirements.dismiss(requirement)
        case "ask":
            requirements.ask_about(requirement)
        case "restore":
            requirements.restore(requirement)
        case "reject" if cv := current_cv(request.user, is_sample=is_sample):
            evidence = evidence_for([requirement], cv)[requirement.pk]
            if evidence.is_likely:
                corrections.deny_line(requirement, evidence.line)
            elif evidence.covers:
                requirements.reject_evidence(requirement)
        case "unpoint":
            corrections.stop_pointing(request.user, requirement.skill_id, is_sample=is_sample)
        case _:
            return HttpResponseBadRequest()
    if interview:
        return after_change(request, interview, "tick")
    return after_job_change(request, requirement.posting_id)


def after_job_change(request: Request, posting_id: int) -> HttpResponse:
    return job(request, posting_id) if request.htmx else redirect("job", posting_id)


def _to_interview(request: Request, posting: Posting) -> HttpResponse:
    interview = lifecycle.resume_or_start(request.user, [posting])
    if posting.status == Posting.Status.FETCHING:
        return redirect("await_text", posting.pk)
    return redirect("interview", interview.pk)


def _job_context(request: Request, posting: Posting) -> dict[str, object]:
    (fit,) = fits(request.user, [posting])
    return {
        "posting": posting,
        "fit": fit,
        "passages": highlighted(fit),
        "conditions": check_conditions(request.user, [posting]),
        "dismissed_conditions": posting.conditions.filter(is_dismissed=True),
        "twin": twin_of(posting),
    }


def _ask_if_a_cv(request: Request, stored: str = "") -> None:
    is_new_cv = looks_like_a_cv(request.POST.get("text", "")) and not looks_like_a_cv(stored)
    if is_new_cv and "is_posting" not in request.POST:
        raise LooksLikeCV


def _typed(request: Request) -> dict[str, str]:
    return {name: request.POST.get(name, "") for name in ("text", "title", "company", "url")}
