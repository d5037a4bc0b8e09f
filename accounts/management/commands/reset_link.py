from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.links import reset_link
from accounts.management.people import user_with


class Command(BaseCommand):
    help = "Print a link that lets a person choose a new password, for sites without a mail server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *, email: str, **options: Any) -> None:
        user = user_with(email)
        if not user.is_active:
            raise CommandError(f"The account of {email} is disabled. Enable it in the admin first.")
        self.stdout.write(reset_link(user))
