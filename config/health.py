"""Whether the whole product is ready, for the launcher, Compose and any monitor."""

import tempfile
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from skillmemory.language.model_files import model_folder
from skillmemory.taxonomy.models import Edition
from skillmemory.work import presence
from skillmemory.work.models import Queue
from skillmemory.work.outages import PROBE_BYTES, database_has_room


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {
        "database": _passes(_database_answers),
        "disk": _passes(lambda: database_has_room() and _uploads_have_room()),
        "taxonomy": _passes(Edition.objects.exclude(bundle_digest="").exists),
        "redis": _passes(presence.redis_answers),
        "workers": _passes(lambda: presence.all_have_workers(Queue.values)),
        "embedder": _passes(model_folder(settings.MODELS_FOLDER).exists),
    }
    status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
    response = JsonResponse(parts, status=status)
    # Django would log each 503 as an error, and the launcher asks ten times a second.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _database_answers() -> bool:
    connection.ensure_connection()
    return connection.is_usable()


def _uploads_have_room() -> bool:
    """Large uploads and exports pass through temporary files."""
    with tempfile.TemporaryFile() as file:
        return bool(file.write(bytes(PROBE_BYTES)))


def _passes(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except (DatabaseError, OSError, RedisError):
        return False
