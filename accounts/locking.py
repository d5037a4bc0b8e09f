from accounts.models import User


def lock_account(owner: User) -> None:
    """Make this person's other writers wait until the current transaction ends.

    One person's writes are few, so taking turns is the simplest cure for double submits and for
    a save that races a Forget.
    """
    User.objects.select_for_update(no_key=True).values("pk").get(pk=owner.pk)
