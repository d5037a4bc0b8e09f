"""A make-believe web, all of it on this machine's loopback."""

import json
import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

TEXT = "Requirements:\n- Docker\n- Python"
LINK = "http://jobs.test/analyst"


def job_data(title="Analyst", text=TEXT, **more):
    employer = {"hiringOrganization": {"name": "Nubla"}}
    return {"@type": "JobPosting", "title": title, "description": text, **employer, **more}


def page_with(*jobs):
    data = json.dumps(jobs or job_data())
    return f'<html><script type="application/ld+json">{data}</script><p>Menu</p></html>'


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        answer = self.server.answers.get(self.headers["Host"] + self.path)
        with suppress(OSError):
            answer(self) if answer else self.send_error(404)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.requests = {}, []
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Web:
    """Every name resolves to these servers. Names under `.inside` then count as private."""

    def __init__(self, tls):
        self.plain, self.secure = Server(), Server(tls)
        self.lookups, self.connections = [], []

    def resolve(self, host, port, **options):
        self.lookups.append(host)
        if host == "nowhere.test":
            raise socket.gaierror
        server = self.secure if port == 443 else self.plain
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", server.server_address)]

    def is_public(self, address):
        return not self.lookups[-1].endswith(".inside")

    def handle(self, url, answer):
        scheme, _, place = url.partition("://")
        (self.secure if scheme == "https" else self.plain).answers[place] = answer

    def serve(self, url, body="", status=200, **headers):
        body = body.encode() if isinstance(body, str) else body

        def answer(handler):
            handler.send_response(status)
            usual = {"Content_Type": "text/html", "Content_Length": len(body)}
            for name, value in (usual | headers).items():
                handler.send_header(name.replace("_", "-"), value)
            handler.end_headers()
            handler.wfile.write(body)

        self.handle(url, answer)

    def redirect(self, url, to):
        self.serve(url, status=302, Location=to)
