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
from accounts.resubmission import is_resubmitted
from accounts.tokens import issue_token


class TokenForm(forms.Form):
    name = forms.CharField(max_length=80)
    scope = forms.ChoiceField(choices=Scope.choices, required=False)
    read_only = forms.BooleanField(required=False)

    @property
    def scopes(self) -> list[str]:
        if self.cleaned_data["read_only"]:
            return Scope.READ.with_narrower
        return Scope(self.cleaned_data["scope"] or Scope.READ).with_narrower


@login_required
def settings_page(request: Request) -> HttpResponse:
    return _settings(request)


@login_required
@require_POST
@never_cache
def create_token(request: Request) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        if "name" in form.errors:
            messages.error(request, _("Give the token a name of 80 characters at most."))
        else:
            messages.error(request, _("Choose what the token may do."))
        return redirect("settings")
    if is_resubmitted(request):
        message = _(
            "That token was already made. If you did not copy it, revoke it and make another."
        )
        messages.info(request, message)
        return redirect("settings")
    return _settings(request, issue_token(request.user, form.cleaned_data["name"], form.scopes))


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


def _settings(request: Request, secret: str = "") -> HttpResponse:
    context = {"secret": secret, "site_url": settings.SITE_URL}
    return render(request, "accounts/settings.html", context)
