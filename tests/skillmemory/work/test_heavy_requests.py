import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import connection

from accounts.models import User
from skillmemory.work import turns
from skillmemory.work.turns import Busy, turn_of

pytestmark = pytest.mark.usefixtures("committed_db")

ANA, BRUNO, CARLA = (User(pk=number) for number in (-1, -2, -3))
HOLD_THE_TURN = """
import sys, django
django.setup()
from accounts.models import User
from django.db import connection
from skillmemory.work.turns import turn_of
connection.settings_dict["NAME"] = sys.argv[1]
with turn_of(User(pk=-1)):
    print("held", flush=True)
    input()
"""


@contextmanager
def queue_of(owner, count, served):
    """That many requests, each on a thread of its own and seated before the next one comes."""

    def request(name):
        try:
            with turn_of(owner):
                served.append(name)
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as pool, turn_of(owner):
        requests = []
        for name in range(count):
            before = claims()
            requests.append(pool.submit(request, name))
            # The first one holds its seat and the head of the queue.
            while claims() < before + (1 if name else 2) and not requests[-1].done():
                time.sleep(0.01)
        yield requests


def claims():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_locks JOIN pg_database ON oid = database"
            " WHERE locktype = 'advisory' AND datname = current_database()"
        )
        return cursor.fetchone()[0]


def test_two_wait_in_order_and_the_next_is_turned_away():
    served = []
    with queue_of(ANA, 3, served) as requests:
        assert isinstance(requests[2].exception(), Busy)
        assert served == []

    assert (served, claims()) == ([0, 1], 0)


def test_those_who_wait_give_their_threads_to_other_people():
    with queue_of(ANA, 2, served=[]) as requests, ThreadPoolExecutor(1) as thread:
        held = turn_of(BRUNO)
        thread.submit(held.__enter__).result()
        while not any(request.done() for request in requests):
            time.sleep(0.01)
        thread.submit(held.__exit__, None, None, None).result()
        thread.submit(lambda: connection.close()).result()

    assert Busy in {type(request.exception()) for request in requests}


def test_a_request_alone_is_never_turned_away_however_busy_the_process(monkeypatch):
    monkeypatch.setattr(turns, "MOST_THREADS", 0)
    with queue_of(ANA, 1, served=[]), turn_of(CARLA):
        assert claims() == 4


def test_a_request_that_fails_gives_the_turn_back():
    with pytest.raises(ZeroDivisionError), turn_of(ANA):
        raise ZeroDivisionError

    assert claims() == 0


def test_another_process_keeps_the_turn_until_it_is_killed(monkeypatch):
    command = [sys.executable, "-c", HOLD_THE_TURN, connection.settings_dict["NAME"]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.readline() == b"held\n"
        with monkeypatch.context() as patch:
            patch.setattr(turns, "PATIENCE_SECONDS", 0.1)
            with pytest.raises(Busy), turn_of(ANA):
                pass
        other.kill()

        with turn_of(ANA):
            assert other.wait() < 0
