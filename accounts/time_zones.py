"""The time zone that `site.js` leaves in a cookie."""

from functools import cache
from zoneinfo import available_timezones

from django.db import connection
from django.http import HttpRequest


def browsers_zone(request: HttpRequest) -> str | None:
    name = request.COOKIES.get("time_zone")
    return name if name and name in _known_zones() else None


@cache
def _known_zones() -> set[str]:
    """Postgres groups by day, and its list of zones need not be Python's."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_timezone_names")
        return available_timezones() & {name for (name,) in cursor.fetchall()}
