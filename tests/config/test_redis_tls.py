"""A real Redis behind TLS, whose certificate for 127.0.0.1 no authority has signed."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from celery import Celery
from kombu.exceptions import OperationalError

from config.local import downloads, processes
from config.local.messages import Refusal
from config.local.outside import OutsideRedis
from config.local.programs import VALKEY
from tests.config.installation import free_port
from tests.hosting.loading import settings_with


@pytest.fixture(scope="module")
def certificate(tmp_path_factory: pytest.TempPathFactory) -> Path:
    downloads.ensure_program(VALKEY)
    folder = tmp_path_factory.mktemp("tls")
    options = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem"
    names = "-subj /CN=redis -addext subjectAltName=IP:127.0.0.1"
    command = [VALKEY.executable("openssl"), *options.split(), *names.split()]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return folder / "certificate.pem"


@pytest.fixture(scope="module")
def port(certificate: Path) -> Iterator[int]:
    port = free_port()
    options = (
        f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no "
        "--tls-cert-file certificate.pem --tls-key-file key.pem"
    )
    command = [VALKEY.executable("valkey-server"), *options.split()]
    with processes.start(command, cwd=certificate.parent, stdout=subprocess.PIPE) as server:
        assert any("Ready to accept" in line for line in server.stdout)
        yield port
        server.kill()


def connect_broker(url: str) -> None:
    app = Celery(set_as_current=False, fixups=[])
    app.config_from_object(settings_with(REDIS_URL=url), namespace="CELERY")
    with app.connection_for_write() as broker:
        broker.ensure_connection(max_retries=0)


@pytest.mark.parametrize(
    "address",
    [
        "rediss://127.0.0.1:{port}/0",
        "REDISS://127.0.0.1:{port}/0",
        "rediss://127.0.0.1:{port}/0?ssl_check_hostname=false",
        "rediss://localhost:{port}/0?ssl_ca_certs={certificate}",
    ],
    ids=["plain", "capitals", "another option", "another name"],
)
def test_a_certificate_that_cannot_be_verified_is_refused(address, port, certificate):
    url = address.format(port=port, certificate=certificate)
    with pytest.raises(OperationalError, match="certificate verify failed"):
        connect_broker(url)
    with pytest.raises(Refusal, match="ssl_ca_certs"), OutsideRedis(url).in_use():
        pass


@pytest.mark.parametrize("option", ["ssl_ca_certs={certificate}", "ssl_cert_reqs=none"])
def test_the_address_can_name_an_authority_or_waive_the_check(option, port, certificate):
    url = f"rediss://127.0.0.1:{port}/0?{option.format(certificate=certificate)}"
    with OutsideRedis(url).in_use():
        connect_broker(url)


def test_an_authority_that_the_system_trusts_needs_no_option(port, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    connect_broker(f"rediss://127.0.0.1:{port}/0")
