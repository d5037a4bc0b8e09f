from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.requests import Request
from skillmemory.language.typed import is_id
from skillmemory.procedures.forms import PreferencesForm
from skillmemory.procedures.preferences import preferences_of, set_preferences


@login_required
def cv_preferences(request: Request) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = PreferencesForm(data, preferences_of(request.user))
    job = request.GET.get("job", "")
    job = job if is_id(job) else ""
    if not form.is_valid():
        return render(request, "procedures/preferences.html", {"form": form, "job": job})
    set_preferences(request.user, form.preferences())
    messages.success(request, _("Saved. Your tailored CVs now follow these preferences."))
    return redirect("tailored_cv", job) if job else redirect("cv_preferences")
