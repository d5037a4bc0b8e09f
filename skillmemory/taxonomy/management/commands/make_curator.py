from typing import Any

from django.conf import settings
from django.contrib.auth.models import Group, Permission
from django.core.management import BaseCommand, CommandParser
from django.urls import reverse

from accounts.management.people import user_with


class Command(BaseCommand):
    help = "Let a person who has signed up curate the taxonomy, and nothing else."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *, email: str, **options: Any) -> None:
        user = user_with(email)
        curators, _ = Group.objects.get_or_create(name="Curators")
        curators.permissions.add(Permission.objects.get(codename="curate"))
        user.groups.add(curators)
        user.is_staff = True
        user.save(update_fields=["is_staff"])
        self.stdout.write(f"{user.email} is a curator: {settings.SITE_URL}{reverse('admin:index')}")
