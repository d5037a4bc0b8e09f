from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.languages import current_language
from accounts.locking import locked
from accounts.requests import Request
from exchange import samples


@login_required
@require_POST
@locked
def add_samples(request: Request) -> HttpResponse:
    return redirect("interview", samples.add_samples(request.user, current_language()).pk)


@login_required
@require_POST
@locked
def remove_samples(request: Request) -> HttpResponse:
    samples.remove_samples(request.user)
    messages.success(request, _("The sample data is gone. Everything of your own is still there."))
    return redirect("start")
