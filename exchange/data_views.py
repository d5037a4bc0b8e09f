"""A person's data: take it away, bring it back, or delete it."""

from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods

from accounts.requests import Request
from accounts.storage import usage_of
from exchange.archive.download import as_download
from exchange.erasure import erase, is_last_admin


class PasswordForm(forms.Form):
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: Request, data: Any = None) -> None:
        super().__init__(data)
        self._request = request

    def clean_password(self) -> None:
        """A wrong one counts as a failed sign-in, against the same limit."""
        owner, password = self._request.user, self.cleaned_data["password"]
        if get_adapter().authenticate(self._request, email=owner.email, password=password) != owner:
            raise forms.ValidationError(_("That is not your password. Nothing was deleted."))


@login_required
@require_GET
def your_data(request: Request) -> HttpResponse:
    return render(request, "exchange/data.html", {"usage": usage_of(request.user)})


@login_required
@require_GET
def download_data(request: Request) -> FileResponse:
    return as_download(request.user)


@login_required
@require_http_methods(["GET", "POST"])
@sensitive_post_parameters()
@never_cache
def delete_account(request: Request) -> HttpResponse:
    owner = request.user
    form = PasswordForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        drafts = f"{settings.INSTALLATION}:{owner.pk}:"
        erase(owner, hosts=[request.get_host()])
        logout(request)
        return render(request, "exchange/deleted.html", {"drafts": drafts})
    context = {
        "form": form,
        "is_last_admin": is_last_admin(owner),
        "answer_count": owner.answers.filter(superseded_by=None, is_sample=False).count(),
        "job_count": owner.postings.filter(is_sample=False).count(),
        "cv_count": owner.cvs.filter(is_sample=False).count(),
    }
    return render(request, "exchange/delete.html", context)
