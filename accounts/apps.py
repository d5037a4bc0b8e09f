from django.apps import AppConfig
from django.conf import settings
from django.core import checks
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("People")

    def ready(self) -> None:
        checks.register(_domains_can_be_verified, self.name, deploy=True)


def _domains_can_be_verified(**options: object) -> list[checks.CheckMessage]:
    if settings.SIGNUP != "domains" or settings.EMAIL_HOST:
        return []
    problem = "SIGNUP is domains, but no address can be verified, so only invitations work."
    return [checks.Warning(problem, hint="Set EMAIL_HOST.", id="accounts.W001")]
