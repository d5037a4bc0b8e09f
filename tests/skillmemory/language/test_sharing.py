import re
import subprocess
from contextlib import ExitStack

import numpy as np
import pytest

from config.local import embedding, processes
from skillmemory.language import embedder, sharing

TEXTS = ["nóminas", "", "two\nlines", *(f"forklift {number}" for number in range(260))]


@pytest.fixture
def start_server(tmp_path, monkeypatch):
    monkeypatch.setenv(sharing.ADDRESS_VARIABLE, "")
    with ExitStack() as stack:
        descriptor = stack.enter_context(embedding.listening(tmp_path)).fileno()

        def start(**options):
            command = processes.python(embedding.__name__, str(descriptor))
            server = processes.start(
                command, pass_fds=[descriptor], stdout=subprocess.DEVNULL, **options
            )
            stack.callback(processes.kill_group, server)
            return server

        yield start


def test_another_process_gives_the_same_vectors_even_across_its_restart(start_server, monkeypatch):
    with monkeypatch.context() as alone:
        alone.delenv(sharing.ADDRESS_VARIABLE)
        expected = embedder.embed(TEXTS)
    monkeypatch.setattr(embedder, "_encoder", lambda: pytest.fail("It used a model of its own."))
    processes.kill_group(start_server())
    start_server()

    assert np.allclose(embedder.embed(TEXTS), expected, atol=1e-6)
    assert sharing.ask("another model", ["SQL"], expected[0].nbytes) is None


def test_with_nobody_listening_it_uses_a_model_of_its_own(tmp_path, monkeypatch):
    expected = embedder.embed(TEXTS[:3])
    monkeypatch.setenv(sharing.ADDRESS_VARIABLE, str(tmp_path / "gone"))

    assert np.array_equal(embedder.embed(TEXTS[:3]), expected)


def test_the_process_logs_an_errors_type_and_not_its_message(start_server):
    server = start_server(stderr=subprocess.PIPE)
    assert sharing.ask(embedder.NAME, [{"not a text": "Zorblatt"}], 1) is None

    with server.stderr as log:
        last_line = next(line for line in log if re.match(r"\w+Error", line))
    assert re.fullmatch(r"\w+Error\n", last_line)
