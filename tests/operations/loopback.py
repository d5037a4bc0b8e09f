"""Other people's servers, on loopback."""

import socket
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import StreamRequestHandler, TCPServer
from threading import Thread


@contextmanager
def refusing_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@contextmanager
def web_server(status, body="{}"):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *arguments):
            pass

    with _serving(Handler) as port:
        yield f"http://127.0.0.1:{port}"


def mail_server():
    """It has no TLS, and takes no password."""
    replies = {b"EHLO": b"250-mail\r\n250 AUTH PLAIN", b"AUTH": b"535 No", b"QUIT": b"221 Bye"}

    class Handler(StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"220 mail\r\n")
            for line in self.rfile:
                self.wfile.write(replies[line[:4].upper()] + b"\r\n")

    return _serving(Handler)


@contextmanager
def _serving(handler):
    with TCPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
