import pytest

from skillmemory.taxonomy.models import Edition

pytestmark = pytest.mark.django_db


def test_it_is_not_ready_without_workers(client, settings):
    settings.INSTALLATION = "one-with-no-workers"
    response = client.get("/healthz")
    assert response.status_code == 503
    assert response.json().items() >= {"database": True, "redis": True, "workers": False}.items()


def test_it_is_not_ready_without_the_taxonomy_or_the_embedder(client, settings, tmp_path):
    Edition.objects.all().delete()
    settings.MODELS_FOLDER = tmp_path
    assert client.get("/healthz").json().items() >= {"taxonomy": False, "embedder": False}.items()
