from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.urls import reverse

from accounts.management.people import user_with


class Command(BaseCommand):
    help = "Print a link that lets a person choose a new password, for sites without a mail server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *, email: str, **options: Any) -> None:
        user = user_with(email)
        key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
        self.stdout.write(
            settings.SITE_URL + reverse("account_reset_password_from_key", kwargs=key)
        )
