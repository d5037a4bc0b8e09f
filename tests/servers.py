"""A pytest plugin that gives each run its own Postgres, Redis and data folder, then discards them.

It must act before the settings are read, which is earlier than any `conftest.py`.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from config import home
from config.local import downloads
from config.local.messages import Refusal
from config.local.servers import choose_servers

SETTINGS_OF_A_REAL_SITE = (
    "API_COSTLY_RATE_LIMIT",
    "API_RATE_LIMIT",
    "DEFAULT_FROM_EMAIL",
    "EMAIL_HOST",
    "EMAIL_HOST_PASSWORD",
    "EMAIL_HOST_USER",
    "EMAIL_PORT",
    "EMAIL_USE_TLS",
    "HEARTBEAT_FILE",
    "HSTS_INCLUDE_SUBDOMAINS",
    "HSTS_PRELOAD",
    "HSTS_SECONDS",
    "INVITATION_DAYS",
    "LLM_API_KEY",
    "LLM_BASE_URL",
    "LLM_DAILY_LIMIT",
    "LLM_MODEL",
    "LLM_TIMEOUT",
    "SECRET_KEY",
    "SIGNUP",
    "SIGNUP_DOMAINS",
    "SITE_URL",
    "SKILLMEMORY_DEBUG",
    "SKILLMEMORY_EMBEDDER",
    "STORAGE_LIMIT_MB",
    "TIME_ZONE",
    "TRUSTED_PROXIES",
)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    options = early_config.known_args_namespace
    if options.help or options.version:
        return
    stack = ExitStack()
    early_config.add_cleanup(stack.close)
    try:
        stack.enter_context(_throwaway_installation())
    except Refusal as refusal:
        raise pytest.UsageError(refusal) from None


@contextmanager
def _throwaway_installation() -> Iterator[None]:
    with TemporaryDirectory(prefix="skillmemory-test-") as folder:
        _replace_environment(folder)
        # `django_db_setup` starts Postgres, from a copy of a prepared one.
        with choose_servers(Path(folder), durable=False).redis.in_use():
            downloads.ensure_model()
            yield


def _replace_environment(folder: str) -> None:
    for name in SETTINGS_OF_A_REAL_SITE:
        os.environ.pop(name, None)
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ[name] = os.environ.get(f"TEST_{name}", "")
    os.environ.update(home.folder_variables(), SKILLMEMORY_HOME=folder)
