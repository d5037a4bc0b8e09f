from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.requests import Request
from interviews.interviewer import consent
from interviews.interviewer.client import CALLS_KEPT


@login_required
@never_cache
def language_model(request: Request) -> HttpResponse:
    context = {
        "host": urlsplit(settings.LLM_BASE_URL).hostname or settings.LLM_BASE_URL,
        "model": settings.LLM_MODEL,
        "limit": settings.LLM_DAILY_LIMIT,
        "allowance": consent.allowance_of(request.user),
        "calls": request.user.model_calls.all(),
        "calls_kept": CALLS_KEPT,
    }
    return render(request, "interviewer/settings.html", context)


@login_required
@require_POST
def choose(request: Request) -> HttpResponse:
    consent.choose(request.user, allowed=request.POST.get("allowed") == "yes")
    return redirect("language_model")


@login_required
@require_POST
def clear_log(request: Request) -> HttpResponse:
    request.user.model_calls.all().delete()
    return redirect("language_model")
