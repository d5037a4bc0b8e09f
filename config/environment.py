"""Read the settings' environment variables. An empty one means the default.

A refusal begins with the variable's name and never quotes its value, which may be a secret.
A value that spoils only mail, the language model or the API stops nothing: `doctor` names it.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

Value = TypeVar("Value")

_FLAGS = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)
_DEFAULT_PORTS = {"http": 80, "https": 443}
_DOMAIN = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+")
_HOST = re.compile(r"[a-z0-9._-]+|\[[a-f0-9:.]+\]")


class BadVariable(ImproperlyConfigured, SystemExit):
    """As a `SystemExit`, it ends whichever program loads the settings with no traceback."""

    def __init__(self, name: str, requirement: str) -> None:
        SystemExit.__init__(self, f"{name} must {requirement}.")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def password(name: str) -> str:
    return os.environ.get(name, "")


def flag(name: str, *, default: bool) -> bool:
    with _must(name, "be 1 or 0"):
        return _FLAGS[text(name, str(default)).lower()]


def on_unless_set(name: str) -> bool:
    """Any value but a yes turns it off, even an empty one."""
    return _FLAGS.get(os.environ.get(name, "1").strip().lower(), False)


def choice(name: str, options: tuple[str, ...], default: str) -> str:
    with _must(name, f"be one of {', '.join(options)}"):
        return _checked(text(name, default).lower(), options.__contains__)


def whole_number(name: str, default: int, *, least: int = 0, most: int = 10**9) -> int:
    with _must(name, f"be a whole number from {least} to {most}"):
        return _checked(int(text(name, str(default))), lambda number: least <= number <= most)


def limit(name: str, default: int) -> int:
    with _must(name, "be a whole number"):
        return int(text(name, str(default)))


def seconds(name: str, default: float) -> float:
    with _must(name, "be a number of seconds"):
        return float(text(name, str(default)))


def time_zone(name: str, default: str) -> str:
    with _must(name, "name a time zone, such as Europe/Madrid"):
        return ZoneInfo(text(name, default)).key


def domains(name: str) -> list[str]:
    with _must(name, "list whole domains, such as example.edu,alumni.example.edu"):
        named = (_ascii(item.removeprefix("@")) for item in _items(name))
        return [_checked(domain, _DOMAIN.fullmatch) for domain in dict.fromkeys(named)]


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    with _must(name, "list IP addresses or networks, such as 127.0.0.1,172.16.0.0/12"):
        return [ip_network(item, strict=False) for item in _items(name)]


def site_address(name: str, default: str) -> str:
    """Up to its path, it is spelt as a browser spells an Origin header."""
    with _must(name, "look like https://HOST or http://HOST:PORT"):
        url = urlsplit(text(name, default))
        if url.scheme not in _DEFAULT_PORTS or url.port == 0:
            raise ValueError
        host = _checked(_ascii(re.sub(r"^.*@|:\d*$", "", url.netloc)), _HOST.fullmatch)
        port = "" if url.port in (None, _DEFAULT_PORTS[url.scheme]) else f":{url.port}"
        return f"{url.scheme}://{host}{port}{url.path.rstrip('/')}"


def database(name: str, default: str) -> dj_database_url.DBConfig:
    with _must(name, "look like postgres://USER:PASSWORD@HOST:PORT/DATABASE"):
        found = dj_database_url.parse(text(name, default))
        return _checked(found, lambda it: it["ENGINE"].endswith(".postgresql") and it["NAME"])


def redis_address(name: str, default: str) -> str:
    with _must(name, "look like redis://HOST:PORT/0 or unix:///PATH"):
        url = urlsplit(text(name, default))
        if url.scheme not in ("redis", "rediss", "unix") or url.port == 0:
            raise ValueError
        return text(name, default)


@contextmanager
def _must(name: str, requirement: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, OSError, ValueError):
        raise BadVariable(name, requirement) from None


def _checked(value: Value, is_good: Callable[[Value], object]) -> Value:
    if not is_good(value):
        raise ValueError
    return value


def _items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def _ascii(host: str) -> str:
    return host.lower().encode("idna").decode()
