"""The ways into an account, and to another address, under the site's sign-up rule."""

from allauth.account import views as allauth_views
from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from allauth.core import ratelimit
from allauth.decorators import rate_limit
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts import invitations, mail
from accounts.forms import AcceptInvitationForm, RequestInvitationForm
from accounts.models import User
from accounts.policy import signup_policy


def sign_up(request: HttpRequest) -> HttpResponse:
    policy = signup_policy()
    # allauth's view also says that sign-up is closed, and sends on whoever is signed in.
    is_by_mail = policy.domains and policy.sends_mail and not request.user.is_authenticated
    response: HttpResponse = (_request_link if is_by_mail else allauth_views.signup)(request)
    return response


@rate_limit(action="signup")  # type: ignore[untyped-decorator]
def _request_link(request: HttpRequest) -> HttpResponse:
    form = RequestInvitationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        email = form.cleaned_data["email"]
        if not ratelimit.consume(request, action="request_invitation", key=email):
            form.add_error(None, _("We have just written to that address. Wait a few minutes."))
        elif _write_to(email):
            return render(request, "account/link_sent.html", {"email": email})
        else:
            form.add_error(None, _("The e-mail could not be sent. Try again later."))
    return render(request, "account/request_link.html", {"form": form})


def _write_to(email: str) -> bool:
    """Only the address's owner learns whether it has an account."""
    if invitations.has_account(email):
        return mail.mail_already_joined(email)
    return mail.mail_requested(invitations.request_invitation(email))


@sensitive_post_parameters()
@rate_limit(action="signup")  # type: ignore[untyped-decorator]
def accept_invitation(request: HttpRequest, secret: str) -> HttpResponse:
    form = AcceptInvitationForm(request.POST if request.method == "POST" else None)
    try:
        invitation = invitations.usable_invitation(secret)
        if not request.user.is_authenticated and form.is_valid():
            return _sign_in(request, invitations.accept(secret, form.cleaned_data["password1"]))
    except invitations.UnusableInvitation as refusal:
        has_joined = isinstance(refusal, invitations.AlreadyJoined)
        if user := _submitted_twice(request, refusal):
            return _sign_in(request, user)
        context = {"reason": refusal, "has_joined": has_joined}
        return render(request, "account/invitation_unusable.html", context, status=410)
    return render(request, "account/invitation.html", {"form": form, "email": invitation.email})


def _submitted_twice(request: HttpRequest, refusal: Exception) -> User | None:
    """A double click discards the reply that signed the person in. This is an ordinary sign-in."""
    password = request.POST.get("password1")
    if not password or not isinstance(refusal, invitations.AlreadyJoined):
        return None
    try:
        user: User | None = get_adapter().authenticate(
            request, email=refusal.email, password=password
        )
    except ValidationError:
        return None
    return user


def _sign_in(request: HttpRequest, user: User) -> HttpResponse:
    response: HttpResponse = perform_login(request, user)
    return response


def change_address(request: HttpRequest) -> HttpResponse:
    """allauth would let a person with no verified address switch to another unverified one."""
    if request.POST.keys() & {"action_primary", "action_remove"}:
        return redirect("account_email")
    response: HttpResponse = allauth_views.email(request)
    return response
