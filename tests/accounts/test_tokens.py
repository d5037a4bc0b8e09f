import io
import re

import pytest
from django.core.management import call_command
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import Token
from accounts.tokens import find_token, issue_token


def test_a_token_is_shown_once_and_stored_as_a_hash(signed_in, owner):
    secret = signed_in.post("/settings/tokens/", {"name": "Script"}).context["secret"]

    assert find_token(secret).owner == owner
    assert secret not in str(list(Token.objects.values()))
    assertNotContains(signed_in.get("/settings/"), secret)


def test_a_revoked_token_stops_working(signed_in, owner):
    secret = issue_token(owner, "Script")
    signed_in.post(f"/settings/tokens/{owner.tokens.get().pk}/revoke/")
    assert find_token(secret) is None


def test_a_disabled_persons_token_stops_working(owner):
    secret = issue_token(owner, "Script")
    owner.is_active = False
    owner.save()
    assert find_token(secret) is None


def test_the_command_can_create_the_user(db):
    output = io.StringIO()
    call_command("create_token", "eva@example.com", "--create-user", stdout=output)

    token = find_token(output.getvalue().strip())
    assert (token.owner.email, token.scopes) == ("eva@example.com", ["read", "propose", "confirm"])


@pytest.mark.parametrize(
    ("choice", "scopes"),
    [
        ({"scope": "read"}, ["read"]),
        ({"scope": "propose"}, ["read", "propose"]),
        ({"scope": "confirm"}, ["read", "propose", "confirm"]),
        ({"read_only": "on"}, ["read"]),
        ({}, ["read"]),
    ],
)
def test_settings_gives_a_token_the_chosen_scope(signed_in, owner, choice, scopes):
    page = signed_in.post("/settings/tokens/", {"name": "Script", **choice})

    assert owner.tokens.get().scopes == scopes
    assertContains(page, f">{scopes[-1]}</span>")


def test_settings_offers_the_narrowest_scope_first(signed_in):
    page = signed_in.get("/settings/").text
    assert re.findall(r'name="scope" value="(\w+)" checked', page) == ["read"]


def test_an_unknown_scope_makes_no_token(signed_in, owner):
    page = signed_in.post("/settings/tokens/", {"name": "Script", "scope": "all"}, follow=True)

    assertContains(page, "Choose what the token may do.")
    assert not owner.tokens.exists()


def test_reloading_makes_no_second_token(signed_in, owner):
    def form():
        nonce = re.search(r'name="nonce" value="(.+?)"', signed_in.get("/settings/").text)[1]
        return {"name": "Script", "nonce": nonce}

    first = form()
    signed_in.post("/settings/tokens/", first)
    assertContains(signed_in.post("/settings/tokens/", first, follow=True), "already made")
    assert owner.tokens.count() == 1

    signed_in.post("/settings/tokens/", form())
    assert owner.tokens.count() == 2
