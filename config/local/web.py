"""Granian under `up`: it takes Granian's options, and loads the site before it forks."""

import signal
from importlib import import_module

from django.core.handlers.wsgi import WSGIHandler

from config.local.processes import die_with_parent
from config.local.warming import warm_up


def load_application() -> WSGIHandler:
    # Otherwise this process would keep the port after Granian's main process was killed.
    die_with_parent(signal.SIGKILL)
    from config.wsgi import application

    return application


if __name__ == "__main__":
    from granian.cli import entrypoint

    import_module("config.wsgi")
    import_module("config.urls")
    warm_up()
    entrypoint()  # type: ignore[no-untyped-call]
