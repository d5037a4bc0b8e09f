from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.invitations import has_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.roles import Role, role_of
from accounts.standing import require_another_admin


class UserForm(forms.ModelForm[User]):
    role = forms.ChoiceField(
        label=_("Kind of account"),
        choices=Role.choices,
        help_text=_("A curator keeps the taxonomy. An admin also manages people."),
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.initial["role"] = role_of(self.instance)

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if has_account(email, besides=self.instance):
            raise forms.ValidationError(_("A user is already registered with this email address."))
        return email

    def clean_role(self) -> Role:
        role = Role(self.cleaned_data["role"])
        if self.instance.is_superuser and role != Role.ADMIN:
            try:
                require_another_admin([self.instance])
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from None
        return role
