import socket
import ssl
import subprocess

import pytest

from interviews.postings.links import guard
from tests.interviews.postings.links.web import Web

CERTIFIED = (
    "jobs.test",
    "*.greenhouse.io",
    "*.eu.greenhouse.io",
    "*.lever.co",
    "*.eu.lever.co",
    "*.ashbyhq.com",
)


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "certificate.pem"
    names = ",".join(f"DNS:{name}" for name in CERTIFIED)
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    files = ["-keyout", path.with_suffix(".key"), "-out", path]
    arguments = [*command.split(), "-addext", f"subjectAltName={names}", *files]
    subprocess.run(arguments, check=True, capture_output=True)
    return path


@pytest.fixture
def web(db, certificate, monkeypatch):
    """Even a broken guard could connect to nothing but these servers."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
    web, connect = Web(tls), socket.socket.connect

    def connect_to_ours(stream, address):
        assert address in (web.plain.server_address, web.secure.server_address)
        web.connections.append(address)
        connect(stream, address)

    monkeypatch.setattr(socket.socket, "connect", connect_to_ours)
    monkeypatch.setattr(socket, "getaddrinfo", web.resolve)
    monkeypatch.setattr(guard, "is_public", web.is_public)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    yield web
    web.plain.close()
    web.secure.close()
