import pytest

from tests.conftest import client_for
from tests.curating import make_curator


@pytest.fixture
def curating(db):
    return client_for(make_curator())
