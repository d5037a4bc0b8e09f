import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from accounts.models import User
from accounts.tokens import issue_token
from config.local.postgres import PrivatePostgres
from interviews.cvs.library import add_uploaded_cv
from skillmemory.tasks import relink_person
from tests.config.installation import MANAGE, Installation
from tests.conftest import PASSWORD, client_for
from tests.exchange.furnished import furnish
from tests.operations.databases import contents_of, url_of_test_database
from tests.operations.loopback import refusing_port
from tests.scenes import CV_TEXT, known


@dataclass(frozen=True)
class Original:
    file: Path
    contents: dict
    token: str
    session: str
    deleted_user_id: int


@pytest.fixture
def closed_port():
    with refusing_port() as port:
        yield port


@pytest.fixture
def empty(tmp_path):
    installation = Installation(tmp_path / "data")
    yield installation
    installation.stop()


@pytest.fixture(scope="package")
def original(django_db_setup, django_db_blocker, tmp_path_factory):
    """The backup of an outside database, made with no Redis, no model and no programs."""
    folder = tmp_path_factory.mktemp("original")
    with django_db_blocker.unblock(), refusing_port() as port:
        # The commands do not know the hasher that the tests use.
        password = PBKDF2PasswordHasher().encode(PASSWORD, "salt" * 6, iterations=1)
        owner = User.objects.create(email="ana@example.com", password=password)
        try:
            token, session = _use(owner)
            gone = User.objects.create_user("gone@example.com")
            User.objects.filter(pk=gone.pk).delete()
            result = Installation(folder / "data").run(
                "backup",
                DATABASE_URL=url_of_test_database(),
                REDIS_URL=f"redis://127.0.0.1:{port}",
                SECRET_KEY=settings.SECRET_KEY,
                SKILLMEMORY_CACHE=str(folder / "cache"),
                SKILLMEMORY_MODELS=str(folder / "cache"),
            )
            contents = contents_of(url_of_test_database())
        finally:
            owner.delete()
            Session.objects.all().delete()
            connection.close()
    assert result.returncode == 0, result.stderr
    return Original(Path(result.stdout.strip()), contents, token, session, gone.pk)


@pytest.fixture(scope="package")
def restored(original, tmp_path_factory):
    """An empty data folder that was sent the backup through a pipe."""
    installation = Installation(tmp_path_factory.mktemp("restored") / "data")
    variables = {"SKILLMEMORY_HOME": str(installation.home), "DATABASE_URL": "", "REDIS_URL": ""}
    result = subprocess.run(
        [*MANAGE, "restore", "-"],
        input=original.file.read_bytes(),
        env=os.environ | variables,
        capture_output=True,
    )
    assert result.stdout.startswith(b"Restored 1 account, as of 2"), result.stderr
    return installation


@pytest.fixture(scope="package")
def restored_url(restored):
    postgres = PrivatePostgres(restored.home)
    with postgres.in_use():
        yield postgres.url


def _use(owner):
    furnish(owner)
    add_uploaded_cv(owner, SimpleUploadedFile("currículum.txt", CV_TEXT.encode("utf-16")))
    known(owner, "Excel", "Tablas\tdinámicas \\N \\. 日本語 🙂\n\\.\n'y' \"más\"")
    relink_person.request(owner.pk, owner)
    return issue_token(owner, "Laptop"), client_for(owner).session.session_key
