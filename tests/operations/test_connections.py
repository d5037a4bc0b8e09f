from threading import Thread

from django.core.signals import request_started
from django.db import connection

from config import connections


def test_a_web_threads_connection_ends_with_the_thread(db):
    sessions = []

    def serve_a_request():
        request_started.send(None)
        connection.ensure_connection()
        sessions.append(connection.connection)

    connections.close_with_their_threads()
    try:
        (thread := Thread(target=serve_a_request)).start()
        thread.join()
    finally:
        request_started.disconnect(connections._watch_thread)
    assert [session.closed for session in sessions] == [True]
