from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session

from accounts.models import User


def end_sessions(*users: User) -> None:
    """On every device. A session names its user only inside its signed data."""
    ids = {str(user.pk) for user in users}
    theirs = [
        session.pk
        for session in Session.objects.iterator()
        if session.get_decoded().get(SESSION_KEY) in ids
    ]
    Session.objects.filter(pk__in=theirs).delete()
