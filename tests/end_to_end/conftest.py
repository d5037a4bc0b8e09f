"""The product as it really runs, on the test database: a web server, a worker and a browser."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import urlopen

import psutil
import pytest
from django.conf import settings
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from skillmemory.work.models import Work
from tests.browser import launch_chromium
from tests.end_to_end.person import Person

PATIENCE_SECONDS = 90


@contextmanager
def running(arguments, environment):
    command = [sys.executable, "-m", *arguments.split()]
    process = subprocess.Popen(command, env=environment, start_new_session=True)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_until_healthy(url):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(f"{url}/healthz", timeout=10):
            return
        time.sleep(0.2)
    pytest.fail("The site did not start.")


@pytest.fixture(scope="package")
def stack(django_db_setup, django_db_blocker):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url, database = f"http://127.0.0.1:{port}", urlsplit(os.environ["DATABASE_URL"])
    environment = os.environ | {
        "DATABASE_URL": database.geturl().replace(
            f"{database.netloc}{database.path}",
            f"{database.netloc}/{connection.settings_dict['NAME']}",
            1,
        ),
        "SECRET_KEY": settings.SECRET_KEY,
        "SITE_URL": url,
    }
    web = f"granian --interface wsgi --port {port} --blocking-threads 4 config.wsgi:application"
    worker = "celery -A config worker -c 1 -Q interactive,batch --without-mingle"
    with running(web, environment), running(worker, environment) as process:
        wait_until_healthy(url)
        yield SimpleNamespace(url=url, worker=psutil.Process(process.pid))
    with django_db_blocker.unblock():
        # Some work belongs to no user.
        Work.objects.all().delete()


@pytest.fixture(scope="package")
def site(stack):
    return stack.url


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    # Playwright keeps an event loop on this thread, which Django takes for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield launch_chromium(playwright)


@pytest.fixture
def newcomer(site, browser, committed_db):
    """Call it for a person who has just signed up, in a browser of their own."""
    people = []

    def sign_up(locale="en-GB", **options):
        context = browser.new_context(base_url=site, locale=locale, **options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        people.append(Person(context.new_page(), f"person{len(people)}@example.com"))
        people[-1].sign_up()
        return people[-1]

    yield sign_up
    for person in people:
        person.page.context.close()
        assert person.script_errors == []
        assert [url for url in person.requested if not url.startswith(site)] == []
