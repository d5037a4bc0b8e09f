"""The running product: its web server, workers and scheduler. Django must be set up."""

from contextlib import suppress
from http import HTTPStatus

import httpx2
from django.conf import settings
from redis import RedisError

from config.doctor.report import Findings, note, ok, problem
from config.doctor.variables import is_hosted
from config.local import processes
from config.local.messages import first_line
from config.local.outside import CONNECT_SECONDS
from skillmemory.work import presence
from skillmemory.work.models import Queue

START = "Start it with the command up, or with docker compose up."

_SAME_SETTINGS = "If it is running, give it the SECRET_KEY and REDIS_URL that are used here."
# The scheduler may be a little behind the rest when the site has just started.
_SCHEDULER_SECONDS = 3


class Site:
    def __init__(self, *, should_run: bool) -> None:
        self.should_run = should_run or is_hosted()

    def web_server(self, *, may_run: bool) -> Findings:
        """Unless it may be running, whatever answers at its address is some other site."""
        response, reason = None, ""
        try:
            response = _ask_health() if may_run else None
        except httpx2.HTTPError as error:
            reason = f": {first_line(error)}"
        if response is not None:
            self.should_run = True
            yield from _health_in(response)
        elif self.should_run:
            yield problem(
                f"Nothing answers at {settings.SITE_URL}{reason}.",
                f"{START} If it is running, check SITE_URL and the proxy.",
            )
        else:
            yield note("It is not running.", START)


def has_any_worker() -> bool:
    with suppress(RedisError):
        return any(presence.all_have_workers([queue]) for queue in Queue.values)
    return False


def workers() -> Findings:
    unserved = [queue for queue in Queue.values if not presence.all_have_workers([queue])]
    for queue in unserved:
        yield problem(
            f"The {queue} queue has no worker.",
            f"Restart the site, or run celery --app=config worker --queues={queue}. "
            + _SAME_SETTINGS,
        )
    if not unserved:
        yield ok("each queue has one")


def scheduler() -> Findings:
    if processes.wait_until(presence.scheduler_runs, _SCHEDULER_SECONDS, interval=0.1):
        yield ok("running")
    else:
        yield problem(
            "It is not running, so there is no nightly consolidation and no clean-up.",
            f"Restart the site, or run celery --app=config beat. {_SAME_SETTINGS}",
        )


def _ask_health() -> httpx2.Response:
    is_remote = settings.ALLOWED_HOSTS[0] not in settings.LOOPBACK_HOSTS
    return httpx2.get(f"{settings.SITE_URL}/healthz", timeout=CONNECT_SECONDS, trust_env=is_remote)


def _health_in(response: httpx2.Response) -> Findings:
    try:
        parts = dict(response.json())
    except (TypeError, ValueError):
        parts = {}
    if "workers" not in parts:
        yield problem(
            f"{response.url} answers {response.status_code}, but not as Skill Memory does.",
            "Check SITE_URL, and that the proxy reaches the web server.",
        )
    elif response.status_code == HTTPStatus.OK:
        yield ok(f"ready at {settings.SITE_URL}")
    else:
        lacking = ", ".join(part for part, is_ready in parts.items() if not is_ready)
        yield problem(
            f"It answers, but lacks: {lacking}.",
            "Fix the other problems. If there are none, the web server has other settings.",
        )
