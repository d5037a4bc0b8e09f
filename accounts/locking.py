from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.db import transaction
from django.http import Http404

from accounts.models import User
from accounts.requests import Request

View = TypeVar("View", bound=Callable[..., object])


def lock_account(owner: User) -> None:
    """Make this person's other writers wait until the current transaction ends.

    One person's writes are few, so taking turns is the simplest cure for double submits and for
    a save that races a Forget.
    """
    User.objects.select_for_update(no_key=True).values("pk").get(pk=owner.pk)


def locked(view: View) -> View:
    """For a page or route that writes: whatever it read before the lock could be gone by then."""

    @wraps(view)
    def locked_view(request: Request, *args: Any, **kwargs: Any) -> object:
        with transaction.atomic():
            try:
                lock_account(request.user)
            except User.DoesNotExist:
                raise Http404 from None
            return view(request, *args, **kwargs)

    return cast(View, locked_view)
