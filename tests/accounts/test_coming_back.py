"""After an expired sign-in, every button leads back to the page that it was on."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from tests.exchange.furnished import address, furnish, undone
from tests.exchange.test_ownership import ROUTES, TAKE_TOKENS

AS_A_BROWSER = {"Accept": "text/html,application/xhtml+xml"}


def goes_on_to(reply):
    return parse_qs(urlsplit(reply.url).query)["next"][0]


@pytest.mark.parametrize("has_lost_its_cookies", [False, True])
def test_signing_in_leads_back_to_the_page_of_any_button(owner, has_lost_its_cookies):
    ids, client = furnish(owner), Client(enforce_csrf_checks=has_lost_its_cookies)
    page = {"Referer": "http://testserver/jobs/?sort=newest"}
    for route in (route for route in ROUTES if not route.startswith(TAKE_TOKENS)):
        reply = client.post("/" + address(route, ids), headers=page)
        assert goes_on_to(reply) == "/jobs/?sort=newest", route
    assert goes_on_to(client.post("/admin/accounts/user/", headers=page)) == "/jobs/?sort=newest"


@pytest.mark.parametrize("referrer", ["", "https://elsewhere.example/jobs/", "http://["])
def test_without_a_page_of_ours_it_leads_to_the_nearest(client, db, referrer):
    reply = client.post("/interviews/7/finish/", headers={"Referer": referrer})
    assert goes_on_to(reply) == "/interviews/7/"


def test_no_buttons_address_is_a_dead_end_in_a_browser(signed_in, owner):
    ids = furnish(owner)
    for route in (route for route in ROUTES if not route.startswith(TAKE_TOKENS)):
        with undone():
            reply = signed_in.get("/" + address(route, ids), headers=AS_A_BROWSER, follow=True)
        assert reply.status_code != 405, route
