import io
import os
from contextlib import contextmanager

import pytest
from django.conf import settings as django_settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.test.utils import setup_databases, teardown_databases
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from accounts.models import User
from config.home import data_folder
from config.local.postgres import PrivatePostgres
from tests.prepared import prepared_in

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
hypothesis_settings.load_profile("seeded")

PASSWORD = "olive-ladder-42"
# The slowest folders. They start first, so that no process is left with one at the end.
WITH_SERVERS = ("end_to_end", "faults", "config", "operations")


def pytest_configure(config):
    django_settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    # Otherwise xdist would start with the groups that have the most tests.
    config.option.loadscopereorder = False


def pytest_xdist_auto_num_workers():
    """One more than the cores, because some test is always waiting for a server."""
    return os.cpu_count() + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Tests that share running servers go to one process, and so do those of any other file."""
    for item in items:
        folder = item.path.parent.name
        group = folder if folder in WITH_SERVERS else f"{folder}.{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
    yield
    places = {folder: place for place, folder in enumerate(WITH_SERVERS)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


@pytest.fixture(scope="session")
def prepared(request, tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    whole_run = own.parent if hasattr(request.config, "workerinput") else own
    return prepared_in(whole_run / "prepared")


@pytest.fixture(scope="session")
def django_db_setup(
    request,
    django_test_environment,
    django_db_blocker,
    django_db_keepdb,
    django_db_modify_db_settings,
):
    """A database prepared as a real one is. No test may flush it: the taxonomy is slow to load."""
    if os.environ.get("TEST_DATABASE_URL"):
        with _outside_database(django_db_blocker, django_db_keepdb):
            yield
        return
    home = request.getfixturevalue("prepared").copy_to(data_folder())
    with PrivatePostgres(home, durable=False).in_use():
        with django_db_blocker.unblock():
            call_command("prepare", stderr=io.StringIO())  # TEST_PREPARED may be out of date.
        yield


@contextmanager
def _outside_database(blocker, keep):
    with blocker.unblock():
        databases = setup_databases(
            verbosity=0, interactive=False, keepdb=keep, serialized_aliases=()
        )
        call_command("prepare", stderr=io.StringIO())
    yield
    if not keep:
        with blocker.unblock():
            teardown_databases(databases, verbosity=0)


@pytest.fixture
def committed_db(django_db_setup, django_db_blocker):
    """For tests whose rows other connections must see. Deleting the users removes them all."""
    with django_db_blocker.unblock():
        yield
        with transaction.atomic():
            # The lock keeps a worker from adding a row after its kind has been deleted.
            list(User.objects.select_for_update())
            User.objects.all().delete()
        Session.objects.all().delete()
        cache.clear()
        # Under Playwright's event loop this is a second connection, which nothing else closes.
        connection.close()


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


@pytest.fixture
def owner(db):
    return User.objects.create_user("ana@example.com", PASSWORD)


@pytest.fixture
def outsider(db):
    return User.objects.create_user("bruno@example.com", PASSWORD)


@pytest.fixture
def signed_in(owner):
    return client_for(owner)


def client_for(user):
    client = Client()
    client.force_login(user)
    return client
