"""One GET through the guard. It uses no proxy, and sends no cookie or credential."""

import ssl
import string
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException, HTTPResponse
from urllib.parse import quote, urljoin, urlsplit

from accounts.languages import current_language

from .guard import Deadline, public_socket
from .problems import Cause, Unfetchable

MAX_BYTES = 10 * 1024 * 1024
MAX_REDIRECTS = 5
MAX_SECONDS = 12

_PORTS = {"http": 80, "https": 443}
_REDIRECTS = (301, 302, 303, 307, 308)
# 999 is LinkedIn's way to turn a program away.
_REFUSALS = dict.fromkeys((401, 403, 407, 429, 451, 999), Cause.WALLED)
_REFUSALS |= dict.fromkeys((404, 410), Cause.GONE)
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; SkillMemory)",
    "Accept": "text/html, application/json;q=0.9, */*;q=0.5",
    "Accept-Encoding": "gzip",
    "Connection": "close",
}


@dataclass(frozen=True)
class Download:
    """`url` is where the redirects ended."""

    url: str
    content_type: str
    body: bytes = field(repr=False)


def download(url: str) -> Download:
    deadline = Deadline(MAX_SECONDS)
    for _ in range(MAX_REDIRECTS + 1):
        with _failures_named(), _get(url, deadline) as response:
            if response.status == 200:
                return Download(url, response.headers.get_content_type(), _body(response))
            if response.status not in _REDIRECTS or "Location" not in response.headers:
                raise Unfetchable(_REFUSALS.get(response.status, Cause.UNREACHABLE))
            # Headers are read as Latin-1, so this gives back the bytes that were sent.
            url = urljoin(url, _escaped(response.headers["Location"].encode("latin-1")))
    raise Unfetchable(Cause.REDIRECTS)


@contextmanager
def _failures_named() -> Iterator[None]:
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise Unfetchable(Cause.INSECURE) from error
    except (OSError, HTTPException, zlib.error) as error:
        raise Unfetchable(Cause.UNREACHABLE) from error
    except ValueError as error:
        raise Unfetchable(Cause.NOT_A_PAGE) from error


@contextmanager
def _get(url: str, deadline: Deadline) -> Iterator[HTTPResponse]:
    parts = urlsplit(url)
    if parts.scheme not in _PORTS or not parts.hostname:
        raise Unfetchable(Cause.NOT_A_PAGE)
    if "@" in parts.netloc:
        raise Unfetchable(Cause.CREDENTIALS)
    host, port = parts.hostname.encode("idna").decode(), parts.port or _PORTS[parts.scheme]
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    headers = _HEADERS | {"Accept-Language": f"{current_language()}, *;q=0.5"}
    with public_socket(host, port, deadline) as stream, closing(HTTPConnection(host, port)) as http:
        http.auto_open, http.default_port = False, _PORTS[parts.scheme]
        if parts.scheme == "https":
            stream = ssl.create_default_context().wrap_socket(stream, server_hostname=host)
        http.sock = stream
        http.request("GET", _escaped(target.encode()), headers=headers)
        with http.getresponse() as response:
            yield response


def _escaped(url: bytes) -> str:
    return quote(url.strip(), safe=string.punctuation)


def _body(response: HTTPResponse) -> bytes:
    # Unlike `read`, this cannot be led past the limit by a chunk of negative size.
    room = bytearray(MAX_BYTES + 1)
    body = _within_limit(bytes(room[: response.readinto(room)]))
    if response.length:
        raise Unfetchable(Cause.UNREACHABLE)
    match response.headers.get("Content-Encoding", "").strip().lower():
        case "gzip" | "x-gzip":
            return _unzipped(body)
        case "br" | "compress" | "deflate" | "zstd":
            raise Unfetchable(Cause.UNREADABLE)
    return body


def _unzipped(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    body = _within_limit(unpacker.decompress(packed, MAX_BYTES + 1))
    if not unpacker.eof:
        raise Unfetchable(Cause.UNREACHABLE)
    return body


def _within_limit(body: bytes) -> bytes:
    if len(body) > MAX_BYTES:
        raise Unfetchable(Cause.TOO_BIG)
    return body
