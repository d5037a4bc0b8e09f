"""Start everything, keep it running, and stop it all together."""

import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from importlib import import_module
from types import FrameType
from typing import NoReturn

from config.home import create_data_folder, secret_key_path
from config.local import downloads, instance, processes
from config.local.messages import Refusal, say
from config.local.servers import Server, choose_servers
from config.local.services import HOST, Service, running_services

DEFAULT_PORT = 8000
READY_SECONDS = 180
WATCH_SECONDS = 1

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def up(port: int) -> None:
    _interrupt_on_stop_signals()
    os.environ["SITE_URL"] = os.environ.get("SITE_URL") or f"http://{HOST}:{port}"
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        parts = _start(stack, port)
        print(f"Skill Memory is ready at {os.environ['SITE_URL']}", flush=True)
        say("Press Ctrl-C to stop.")
        stack.callback(say, "Stopping…")
        _watch(parts)
    say("Stopped.")


def _start(stack: ExitStack, port: int) -> list[Server | Service]:
    home = create_data_folder()
    stack.enter_context(instance.claim(home))
    _require_free(port)
    say(f"Starting Skill Memory, with its data in {home}")
    servers = choose_servers(home)
    _check_settings()
    stack.enter_context(servers.in_use())
    downloads.ensure_model()
    _prepare()
    # Setting up may have taken minutes, and Granian would share a port with another Granian.
    _require_free(port)
    say("Starting the workers and the web server…")
    services = stack.enter_context(running_services(port))
    if not processes.wait_until(lambda: _is_ready(services, port), READY_SECONDS, interval=0.1):
        raise Refusal(f"Skill Memory was still not ready after {READY_SECONDS} seconds.")
    return [*servers, *services]


def _check_settings() -> None:
    """Loading them refuses a bad variable."""
    if not import_module("config.settings").SECRET_KEY:
        raise Refusal(f"{secret_key_path()} is empty. Delete it, and a new key will be made.")


def _prepare() -> None:
    if processes.run(processes.python("django", "prepare"), stdout=sys.stderr).returncode:
        raise Refusal("Could not prepare the database, for the reason above.")


def _require_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise Refusal(f"Cannot use port {port}: {reason}. Choose another with --port.") from None


def _is_ready(services: list[Service], port: int) -> bool:
    for service in services:
        if service.has_ended():
            raise Refusal(f"The {service.name} could not start, for the reason above.")
    with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, timeout=5)) as web:
        web.request("GET", "/healthz")
        return web.getresponse().status == HTTPStatus.OK
    return False


def _watch(parts: list[Server | Service]) -> NoReturn:
    while True:
        time.sleep(WATCH_SECONDS)
        for part in parts:
            part.revive()


def _interrupt_on_stop_signals() -> None:
    for number in _STOP_SIGNALS:
        started_with_nohup = number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN
        if not started_with_nohup:
            signal.signal(number, _interrupt_once)


def _interrupt_once(received: int, frame: FrameType | None) -> NoReturn:
    """A second Ctrl-C must not cut the stopping short."""
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
