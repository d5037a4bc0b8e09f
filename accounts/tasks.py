from celery import shared_task

from accounts import invitations


@shared_task  # type: ignore[untyped-decorator]
def forget_expired_invitations() -> None:
    invitations.forget_expired()
