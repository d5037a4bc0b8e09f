"""Disabling accounts, in such a way that a site always keeps an admin."""

from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.sessions import end_sessions


@transaction.atomic
def disable(users: Collection[User], *, by: User) -> None:
    """Their data stays. Their tokens stop too, since `find_token` asks for an active owner."""
    if by in users:
        raise Refusal(_("You cannot disable your own account."))
    require_another_admin(users)
    User.objects.filter(pk__in=[user.pk for user in users]).update(is_active=False)
    # Django would only ignore them, until the account was enabled again.
    end_sessions(*users)


def enable(users: Collection[User]) -> None:
    User.objects.filter(pk__in=[user.pk for user in users]).update(is_active=True)


def require_another_admin(leaving: Collection[User]) -> None:
    """The lock lasts for the transaction, so two admins cannot remove each other at once."""
    admins = User.objects.filter(is_superuser=True, is_staff=True, is_active=True).order_by("pk")
    if not set(admins.select_for_update(no_key=True)).difference(leaving):
        raise Refusal(_("That would leave the site with no admin."))
