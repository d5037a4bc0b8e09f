import gzip
import io
from ipaddress import ip_network

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.templatetags.static import static
from django.test import Client

from accounts.tokens import issue_token
from config.web.static_files import fingerprint
from exchange.archive.package import MAX_BYTES
from tests.conftest import PASSWORD
from tests.hosting.loading import settings_with

SITE, PROXY, STRANGER = "https://jobs.example", "10.0.0.2", "203.0.113.9"
LOGIN = "/accounts/login/"


@pytest.fixture
def hosted(settings, db):
    """What an https address and a proxy change in the settings."""
    plain, secure = settings_with(), settings_with(SITE_URL=SITE, TRUSTED_PROXIES="10.0.0.0/24")
    for name, value in secure.items():
        if name.isupper() and name != "LOGGING" and value != plain[name]:
            setattr(settings, name, value)


def visitor(peer, **forwarded):
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    return Client(REMOTE_ADDR=peer, headers={"Host": "jobs.example", **headers})


def test_an_https_site_passes_the_deployment_checks(hosted):
    call_command("check", "--deploy", "--fail-level=WARNING", stdout=io.StringIO())
    assert settings_with(SITE_URL=SITE, HSTS_PRELOAD="1")["SILENCED_SYSTEM_CHECKS"] == []


def test_plain_http_is_sent_to_the_sites_own_address(hosted):
    client = visitor(PROXY, Proto="http", Host="other.example")
    assert client.get("/jobs/?q=1", headers={"Host": "localhost"}).url == f"{SITE}/jobs/?q=1"
    assert "database" in client.get("/healthz").json()


@pytest.mark.parametrize(
    ("peer", "forwarded"),
    [(PROXY, {"Proto": "https"}), (PROXY, {}), (STRANGER, {}), (STRANGER, {"Proto": "http"})],
)
def test_nothing_else_is_redirected(hosted, peer, forwarded):
    response = visitor(peer, **forwarded).get(LOGIN)
    assert response.status_code == 200
    assert response["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"


def test_a_stranger_cannot_make_a_plain_site_seem_secure(db):
    response = Client(headers={"X-Forwarded-Proto": "https"}).get(LOGIN)
    assert (response.status_code, response.wsgi_request.scheme) == (200, "http")


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("jobs.example", SITE, 302),
        ("127.0.0.1:8000", "http://127.0.0.1:8000", 302),
        ("127.0.0.1:8000", "http://127.0.0.1:9000", 403),
        ("jobs.example", "http://jobs.example", 403),
    ],
)
def test_forms_work_at_the_address_and_on_loopback_only(hosted, owner, host, origin, status):
    client = Client(enforce_csrf_checks=True, headers={"Host": host, "Origin": origin})
    token = str(client.get(LOGIN).context["csrf_token"])
    form = {"login": owner.email, "password": PASSWORD, "csrfmiddlewaretoken": token}
    assert client.post(LOGIN, form).status_code == status


@pytest.mark.parametrize(
    ("peer", "hops", "address"),
    [
        (STRANGER, "192.0.2.1", STRANGER),
        (PROXY, STRANGER, STRANGER),
        (f"::ffff:{PROXY}", f"{STRANGER}:51234", STRANGER),
        (PROXY, "[2001:db8::1]:443", "2001:db8::1"),
        (PROXY, f"192.0.2.1, {STRANGER}", STRANGER),
        (PROXY, f"192.0.2.1, {STRANGER}, 10.0.0.3", STRANGER),
        (PROXY, "192.0.2.1, unknown", PROXY),
        (PROXY, "", PROXY),
    ],
)
def test_the_client_is_whoever_called_the_outermost_proxy(hosted, peer, hops, address):
    assert visitor(peer, For=hops).get("/").wsgi_request.META["REMOTE_ADDR"] == address


def test_limits_count_each_client_behind_the_proxy_apart(hosted, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/m/ip"}
    settings.TRUSTED_PROXIES = [ip_network(PROXY)]
    callers = (STRANGER, "203.0.113.10", f"192.0.2.1, {STRANGER}")
    statuses = [visitor(PROXY, For=hops).post(LOGIN).status_code for hops in callers]
    assert statuses == [200, 200, 429]


@pytest.mark.parametrize(
    "path", ["/settings/", "/admin/", "/nowhere", "/api/v1/docs", "/static/skillmemory/icon.svg"]
)
def test_every_kind_of_reply_carries_the_policies(signed_in, path):
    response = signed_in.get(path)
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "camera=()" in response["Permissions-Policy"]
    assert response["Referrer-Policy"] == "same-origin"
    assert ("no-store" in response["Cache-Control"]) != path.startswith("/static/")


def declaring(client, path, length):
    """The test client fails if more is read than this one byte."""
    kind = "multipart/form-data; boundary=x"
    return client.generic("POST", path, "x", kind, CONTENT_LENGTH=str(length))


def test_an_over_large_body_is_refused_unread(signed_in, settings):
    too_long = settings.MAX_REQUEST_BYTES + 1
    assert too_long > MAX_BYTES
    assert "too large" in declaring(signed_in, "/settings/tokens/", too_long).text
    reply = declaring(signed_in, "/api/v1/cvs", too_long)
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")


def test_nobody_uploads_before_signing_in(client, db):
    assert declaring(client, "/accounts/signup/", 10**7).url.startswith(LOGIN)
    assert declaring(client, "/api/v1/cvs", 10**7).status_code == 401


def undeclared(client, path, body, kind="multipart/form-data; boundary=x", **options):
    """As a server hands over a chunked body."""
    environ = {"wsgi.input": body, "wsgi.input_terminated": True, "CONTENT_LENGTH": ""}
    return client.generic("POST", path, "x", kind, **environ, **options)


def upload_of(length):
    start = b'--x\r\nContent-Disposition: form-data; name="file"; filename="cv.txt"\r\n\r\n'
    return io.BytesIO(start.ljust(length - 7, b"a") + b"\r\n--x--")


def test_a_body_of_no_declared_length_is_read_up_to_the_limit(signed_in, owner, settings):
    limit = settings.MAX_REQUEST_BYTES = 6 * 2**20
    token = {"Authorization": f"Bearer {issue_token(owner, 'Script')}"}
    whole, too_long = upload_of(limit), upload_of(2 * limit)

    assert undeclared(Client(), "/api/v1/cvs", whole, headers=token).status_code == 422
    reply = undeclared(Client(), "/api/v1/cvs", too_long, headers=token)
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
    assert (whole.tell(), too_long.tell()) == (limit, limit + 1)
    assert undeclared(signed_in, "/settings/tokens/", upload_of(limit + 1)).status_code == 413

    for path in ("/api/v1/postings", "/mcp"):
        text = io.BytesIO(b" " * limit)
        reply = undeclared(Client(), path, text, "application/json", headers=token)
        assert "The request is too large." in str(reply.json())


@pytest.mark.parametrize(
    ("path", "status"), [("/accounts/signup/", 302), ("/api/v1/cvs", 401), ("/mcp", 401)]
)
def test_nobody_uploads_in_chunks_before_signing_in(client, db, settings, path, status):
    body = upload_of(10**7)
    assert undeclared(client, path, body).status_code == status
    assert body.tell() <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1


def test_static_files_are_compressed_and_kept_only_under_their_fingerprint(client, db):
    address = static("skillmemory/base.css")
    kept = client.get(address, headers={"Accept-Encoding": "gzip"})
    bare = client.get("/static/skillmemory/base.css")

    assert gzip.decompress(kept.getvalue()) == bare.getvalue()
    assert "immutable" in kept["Cache-Control"]
    assert "max-age=0" in bare["Cache-Control"]
    assert client.get(address.replace(fingerprint(), "0" * 12)).status_code == 404


def test_changing_a_file_changes_the_fingerprint(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    seen = set()
    for text in ("one", "two", "one"):
        (tmp_path / "imported.js").write_text(text)
        seen.add(fingerprint.__wrapped__())
    assert finders.find("imported.js")
    assert len(seen) == 2
