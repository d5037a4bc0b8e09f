import pytest

from accounts.models import User
from tests.conftest import client_for
from tests.fake_model import fake_model  # noqa: F401
from tests.interviews.postings.links.conftest import certificate, web  # noqa: F401


@pytest.fixture
def admin(db):
    return client_for(User.objects.create_superuser("host@example.com"))
