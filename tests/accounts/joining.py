import re

from django.conf import settings
from django.test import Client

from accounts.models import User
from tests.conftest import PASSWORD, client_for


def path_in(text):
    """Of the first link to one of the site's pages."""
    return re.search(rf"{re.escape(settings.SITE_URL)}(/[\w/:-]+)", text)[1]


def join(link, password=PASSWORD, client=None, **more):
    return (client or Client()).post(path_in(link), {"password1": password, **more})


def is_signed_in(client):
    return client.get("/settings/").status_code == 200


def admin_client(email="boss@example.com"):
    return client_for(User.objects.create_superuser(email, PASSWORD))
