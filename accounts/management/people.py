from django.core.management import CommandError

from accounts.models import User


def user_with(email: str) -> User:
    try:
        return User.objects.get_by_natural_key(email)
    except User.DoesNotExist:
        raise CommandError(f"Nobody has signed up as {email}.") from None
