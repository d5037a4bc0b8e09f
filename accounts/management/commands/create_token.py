from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.core.validators import validate_email

from accounts.management.people import user_with
from accounts.models import User
from accounts.tokens import issue_token


class Command(BaseCommand):
    help = "Print a new API token with every scope."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument(
            "--create-user", action="store_true", help="create the account if there is none"
        )

    def handle(self, *, email: str, create_user: bool, **options: Any) -> None:
        try:
            validate_email(email)
        except ValidationError:
            raise CommandError(f"{email!r} is not an e-mail address.") from None
        if create_user and not User.objects.filter(email__iexact=email).exists():
            User.objects.create_user(email)
        self.stdout.write(issue_token(user_with(email), name="create_token"))
