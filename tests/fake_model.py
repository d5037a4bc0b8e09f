"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from interviews.interviewer import client


@dataclass
class Raw:
    """The message's content exactly, where a plain string is wrapped as {"text": ...}."""

    content: str


class Drip:
    """A reply that keeps sending and never ends."""


@dataclass
class FakeModel:
    replies: list = field(default_factory=lambda: [500])
    requests: list = field(default_factory=list)
    headers: list = field(default_factory=list)

    def says(self, *replies):
        """Each is a line, a status, `Raw`, `Drip` or a function of the material. The last stays."""
        self.replies = list(replies)

    @property
    def materials(self):
        return [json.loads(request["messages"][-1]["content"]) for request in self.requests]

    @property
    def heard(self):
        return json.dumps(self.requests, ensure_ascii=False)

    def reply_to(self, request, headers):
        self.requests.append(request)
        self.headers.append(headers)
        reply = self.replies.pop(0) if self.replies[1:] else self.replies[0]
        return reply(self.materials[-1]) if callable(reply) else reply


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.model.reply_to(request, self.headers)
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        if isinstance(reply, Drip):
            self.drip()
        elif isinstance(reply, int):
            self.wfile.write(b'{"error": {"message": "No."}}')
        else:
            content = reply.content if isinstance(reply, Raw) else json.dumps({"text": reply})
            choice = {"index": 0, "message": {"role": "assistant", "content": content}}
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

    def drip(self):
        try:
            while not self.server.closing.wait(0.02):
                self.wfile.write(b" ")
        except OSError:
            pass

    def log_message(self, *args):
        pass


@pytest.fixture
def fake_model(settings, monkeypatch):
    """The site's model for one test. It answers 500 until it is told what it `says`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.model, server.closing = FakeModel(), threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings.LLM_BASE_URL = f"http://127.0.0.1:{server.server_port}/v1"
        settings.LLM_MODEL = "fake-model"
        monkeypatch.setattr(client, "PAUSE_SECONDS", 0)
        yield server.model
        server.closing.set()
        server.shutdown()
