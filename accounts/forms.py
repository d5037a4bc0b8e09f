from allauth.account.adapter import get_adapter
from allauth.account.fields import EmailField, PasswordField
from allauth.account.forms import AddEmailForm, UserTokenForm
from allauth.account.models import EmailAddress
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.policy import signup_policy


class RequestInvitationForm(forms.Form):
    email = EmailField(max_length=254)

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if not signup_policy().admits(email):
            raise _wrong_domain()
        return email.lower()


class AcceptInvitationForm(forms.Form):
    password1 = PasswordField(label=_("Password"), autocomplete="new-password")

    def clean_password1(self) -> str:
        return str(get_adapter().clean_password(self.cleaned_data["password1"]))


class ChangeAddressForm(AddEmailForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        if not signup_policy().allows_change_to(self.cleaned_data["email"]):
            raise _wrong_domain()
        return str(super().clean_email())

    def save(self, request: HttpRequest) -> EmailAddress:
        """allauth would drop the present address at once, if it had never been verified."""
        EmailAddress.objects.filter(user=self.user).exclude(email__iexact=self.user.email).delete()
        email = self.cleaned_data["email"]
        return EmailAddress.objects.add_email(request, self.user, email, confirm=True)


class ResetLinkForm(UserTokenForm):  # type: ignore[misc]
    """allauth checks a link with this when it is opened, and again with the new password."""

    def clean(self) -> object:
        cleaned = super().clean()
        if not self.reset_user.is_active:
            raise get_adapter().validation_error("invalid_password_reset")
        return cleaned


def _wrong_domain() -> forms.ValidationError:
    message = _("Use an address at %(domains)s.")
    return forms.ValidationError(message % {"domains": signup_policy().named_domains})
