from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import Scope
from accounts.requests import Request
from accounts.tokens import issue_token


class TokenForm(forms.Form):
    name = forms.CharField(max_length=80)
    read_only = forms.BooleanField(required=False)


@login_required
def settings_page(request: Request) -> HttpResponse:
    return render(request, "accounts/settings.html")


@login_required
@require_POST
@never_cache
def create_token(request: Request) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Give the token a name of 80 characters at most."))
        return redirect("settings")
    scopes = [Scope.READ] if form.cleaned_data["read_only"] else Scope.values
    secret = issue_token(request.user, form.cleaned_data["name"], scopes)
    return render(request, "accounts/settings.html", {"secret": secret})


@login_required
@require_POST
def revoke_token(request: Request, token_id: int) -> HttpResponse:
    get_object_or_404(request.user.tokens, pk=token_id).delete()
    messages.success(request, _("The token no longer works."))
    return redirect("settings")


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if request.user.is_authenticated and language in dict(settings.LANGUAGES):
        request.user.language = language
        request.user.save(update_fields=["language"])
    return i18n.set_language(request)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Cookies that have expired look like a forgery, but only call for signing in again."""
    if not request.user.is_authenticated and not request.path.startswith("/accounts/"):
        return redirect_to_login("/")
    return render(request, "403_csrf.html", status=403)
