import gzip
import socket
import time
from threading import Event

import pytest

from interviews.postings.links import Cause, Unfetchable, addresses, downloads, guard
from interviews.postings.links.downloads import MAX_BYTES, MAX_REDIRECTS, download
from tests.interviews.postings.links.web import LINK


def cause_of(url):
    with pytest.raises(Unfetchable) as failure:
        download(url)
    return failure.value.cause


def test_the_real_guard_never_connects_to_loopback(web, monkeypatch):
    monkeypatch.setattr(guard, "is_public", addresses.is_public)
    web.serve(LINK, "secret")
    assert cause_of(LINK) == Cause.PRIVATE
    assert not web.connections


def test_one_private_address_among_public_ones_is_enough_to_refuse(web, monkeypatch):
    verdicts = iter([True, False])
    monkeypatch.setattr(socket, "getaddrinfo", lambda *where, **_: web.resolve(*where) * 2)
    monkeypatch.setattr(guard, "is_public", lambda address: next(verdicts))
    assert cause_of(LINK) == Cause.PRIVATE
    assert not web.connections


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("http://wiki.inside/", Cause.PRIVATE),
        ("ftp://jobs.test/analyst", Cause.NOT_A_PAGE),
        ("http://ana:secret@jobs.test/", Cause.CREDENTIALS),
        ("http://jobs.test:99999/", Cause.NOT_A_PAGE),
        ("http://[broken/", Cause.NOT_A_PAGE),
        ("http://nowhere.test/", Cause.UNKNOWN_SITE),
    ],
)
def test_each_redirect_is_checked_as_the_link_was(web, target, cause):
    web.redirect(LINK, target)
    assert cause_of(target) == cause_of(LINK) == cause
    assert len(web.connections) == 1


def test_a_name_is_resolved_once_and_no_proxy_is_used(web, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://proxy.test")
    web.serve("https://jobs.test/dise%C3%B1o?en=M%C3%A1laga", "Hola")
    assert download("https://jobs.test/diseño?en=Málaga#top").body == b"Hola"
    assert web.lookups == ["jobs.test"]


def test_the_certificate_must_be_the_sites_own(web):
    web.serve("https://other.test/", "Hello")
    assert cause_of("https://other.test/") == Cause.INSECURE


def test_redirects_are_followed_up_to_a_limit(web):
    for step in range(MAX_REDIRECTS + 1):
        web.redirect(f"http://jobs.test/{step + 1}", f"/{step}")
    web.serve("http://jobs.test/0", "Here")
    assert download(f"http://jobs.test/{MAX_REDIRECTS}").url == "http://jobs.test/0"
    assert cause_of(f"http://jobs.test/{MAX_REDIRECTS + 1}") == Cause.REDIRECTS


def test_size_is_limited_before_and_after_unpacking(web):
    web.serve(LINK, gzip.compress(b"Small"), Content_Encoding="gzip")
    assert download(LINK).body == b"Small"
    web.serve(LINK, gzip.compress(bytes(MAX_BYTES + 1)), Content_Encoding="gzip")
    assert cause_of(LINK) == Cause.TOO_BIG
    web.serve(LINK, bytes(MAX_BYTES + 1))
    assert cause_of(LINK) == Cause.TOO_BIG


def test_a_page_may_come_in_chunks_but_not_in_part(web):
    chunked = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nHo\r\n2\r\nla\r\n"
    web.handle(LINK, lambda handler: handler.wfile.write(chunked + b"0\r\n\r\n"))
    assert download(LINK).body == b"Hola"
    web.handle(LINK, lambda handler: handler.wfile.write(chunked))
    assert cause_of(LINK) == Cause.UNREACHABLE
    web.serve(LINK, "Half", Content_Length=8)
    assert cause_of(LINK) == Cause.UNREACHABLE


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("opening", [b"X-Slow: ", b"\r\n"], ids=["headers", "body"])
def test_an_endless_slow_drip_is_cut(web, monkeypatch, scheme, opening):
    def drip(handler):
        handler.wfile.write(b"HTTP/1.0 200 OK\r\n" + opening)
        while handler.wfile.write(b"x"):
            time.sleep(0.02)

    monkeypatch.setattr(downloads, "MAX_SECONDS", 0.25)
    web.handle(f"{scheme}://jobs.test/", drip)
    assert cause_of(f"{scheme}://jobs.test/") == Cause.TIMEOUT


def test_a_resolver_that_hangs_is_not_waited_for(web, monkeypatch):
    released = Event()
    monkeypatch.setattr(downloads, "MAX_SECONDS", 0.05)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *where, **options: released.wait())
    try:
        assert cause_of(LINK) == Cause.TIMEOUT
    finally:
        released.set()
