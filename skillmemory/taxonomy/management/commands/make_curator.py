from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.urls import reverse

from accounts.management.people import user_with
from accounts.roles import Role, give_role


class Command(BaseCommand):
    help = "Let a person who has signed up curate the taxonomy, and nothing else."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *, email: str, **options: Any) -> None:
        user = user_with(email)
        if not user.is_superuser:
            give_role(user, Role.CURATOR)
        self.stdout.write(f"{user.email} is a curator: {settings.SITE_URL}{reverse('admin:index')}")
