from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.urls import reverse

from accounts.management.people import user_with


class Command(BaseCommand):
    help = "Make a person who has signed up an admin."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *, email: str, **options: Any) -> None:
        user = user_with(email)
        user.is_active = user.is_staff = user.is_superuser = True
        user.save(update_fields=["is_active", "is_staff", "is_superuser"])
        self.stdout.write(f"{user.email} is an admin: {settings.SITE_URL}{reverse('admin:index')}")
