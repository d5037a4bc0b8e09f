from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.invitations import has_account
from accounts.languages import current_language
from accounts.links import link_to
from accounts.mail import report_failure
from accounts.models import User
from accounts.policy import signup_policy


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return signup_policy().is_open

    def new_user(self, request: HttpRequest) -> User:
        return User(language=current_language())

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """The link may be older than the rule, a disabling, or another account at that address."""
        email, user = email_address.email, email_address.user
        is_allowed = email == user.email.lower() or signup_policy().allows_change_to(email)
        if not (is_allowed and user.is_active) or has_account(email, besides=user):
            messages.error(request, _("That address cannot be used for this account."))
            return False
        return bool(super().confirm_email(request, email_address))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return link_to("account_confirm_email", key=emailconfirmation.key)

    def get_reset_password_from_key_url(self, key: str) -> str:
        user, _dash, token = key.partition("-")
        return link_to("account_reset_password_from_key", uidb36=user, key=token)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context | {"site": settings.SITE_URL})
        except (OSError, UnicodeError) as error:
            report_failure(error)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's includes the Host header, so each port named there would bring new guesses."""
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if message_template != "account/messages/logged_in.txt":
            super().add_message(request, level, message_template, *args, **kwargs)
