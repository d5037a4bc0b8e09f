from typing import Any

from django.core.management import BaseCommand, CommandParser

from accounts.links import reset_link
from accounts.management.people import user_with


class Command(BaseCommand):
    help = "Print a link that lets a person choose a new password, for sites without a mail server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *, email: str, **options: Any) -> None:
        self.stdout.write(reset_link(user_with(email)))
