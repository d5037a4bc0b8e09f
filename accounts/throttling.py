"""Limit how many requests one person's tokens make in a minute."""

import math
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User

WINDOW = timedelta(minutes=1)

# One statement, so that requests which arrive together are all counted.
_COUNT = """
INSERT INTO accounts_requestcount AS used (owner_id, is_costly, count, resets_at)
VALUES (%(owner)s, %(is_costly)s, 1, %(end)s)
ON CONFLICT (owner_id, is_costly) DO UPDATE SET
    count = CASE WHEN used.resets_at > %(now)s THEN used.count + 1 ELSE 1 END,
    resets_at = CASE WHEN used.resets_at > %(now)s THEN used.resets_at ELSE %(end)s END
RETURNING count, resets_at
"""


class TooManyRequests(Exception):
    def __init__(self, retry_after: int) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after

    def __str__(self) -> str:
        return _("Too many requests. Try again in %(seconds)d s.") % {"seconds": self.retry_after}


def throttle(owner: User, *, is_costly: bool = False) -> None:
    """Count one request, and raise `TooManyRequests` past the limit. A limit of 0 is none."""
    limit = settings.API_COSTLY_RATE_LIMIT if is_costly else settings.API_RATE_LIMIT
    if not limit:
        return
    now = timezone.now()
    with connection.cursor() as cursor:
        cursor.execute(
            _COUNT, {"owner": owner.pk, "is_costly": is_costly, "now": now, "end": now + WINDOW}
        )
        count, resets_at = cursor.fetchone()
    if count > limit:
        raise TooManyRequests(math.ceil((resets_at - now).total_seconds()))
