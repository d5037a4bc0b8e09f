"""One person's heavy requests run one at a time, in every web process together.

Seats and the turn are claims, so a process that is killed gives them back. None of them is the
account's lock, so the person's answers do not wait for it.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.throttling import TooManyRequests
from skillmemory.work.claims import claim_named

SEATS = 3  # One runs, and two wait.
PATIENCE_SECONDS = 30
RETRY_AFTER_SECONDS = 5
# Waiting takes up a web thread, and a process under `up` has four.
MOST_THREADS = 3
_POLL_SECONDS = 0.05

_seated_threads: set[int] = set()


class Busy(TooManyRequests):
    def __init__(self, retry_after: int = RETRY_AFTER_SECONDS) -> None:
        super().__init__(retry_after)

    def __str__(self) -> str:
        return _("Your other uploads or downloads are still under way. Try again in a few seconds.")


@contextmanager
def turn_of(owner: User) -> Iterator[None]:
    """Raises `Busy` only while another request of the same person has the turn or a seat."""
    with ExitStack() as held:
        if not any(_take(held, f"seat {seat}", owner) for seat in range(SEATS)):
            raise Busy
        _seated_threads.add(threading.get_ident())
        held.callback(_seated_threads.discard, threading.get_ident())
        deadline = time.monotonic() + PATIENCE_SECONDS
        # Only the head of the queue asks for the turn, so that a newcomer cannot overtake it.
        with ExitStack() as queueing:
            _wait_for(queueing, "next turn", owner, deadline)
            _wait_for(held, "turn", owner, deadline)
        yield


def _wait_for(held: ExitStack, name: str, owner: User, deadline: float) -> None:
    while not _take(held, name, owner):
        if time.monotonic() > deadline or len(_seated_threads) > MOST_THREADS:
            raise Busy
        time.sleep(_POLL_SECONDS)


def _take(held: ExitStack, name: str, owner: User) -> bool:
    with ExitStack() as attempt:
        if is_taken := attempt.enter_context(claim_named(f"heavy request: {name}", owner.pk)):
            held.push(attempt.pop_all())
    return is_taken
