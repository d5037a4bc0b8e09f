"""Who may create an account. The rule never touches an account that exists."""

import re
from dataclasses import dataclass

from django.conf import settings
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

# Mail servers may route by quotes, "%" or "!" in the name, whatever the domain says.
_PLAIN_ADDRESS = re.compile(r"[\w.+'-]+@(?P<domain>[\w.-]+)", re.ASCII)


@dataclass(frozen=True)
class SignupPolicy:
    is_open: bool
    domains: tuple[str, ...]
    sends_mail: bool

    @property
    def needs_invitation(self) -> bool:
        """With no mail server, nobody can prove that an address at a domain is theirs."""
        return not self.is_open and not (self.domains and self.sends_mail)

    @property
    def named_domains(self) -> str:
        return str(get_text_list(list(self.domains), _("or")))

    def admits(self, email: str) -> bool:
        """Whether the address is at one of the domains itself: a subdomain is another domain."""
        address = _PLAIN_ADDRESS.fullmatch(email)
        return address is not None and address["domain"].lower() in self.domains

    def allows_change_to(self, email: str) -> bool:
        return not self.domains or self.admits(email)


def signup_policy() -> SignupPolicy:
    return SignupPolicy(
        is_open=settings.SIGNUP == "open",
        domains=tuple(settings.SIGNUP_DOMAINS) if settings.SIGNUP == "domains" else (),
        sends_mail=bool(settings.EMAIL_HOST),
    )
