import pytest
from allauth.account.models import EmailAddress
from django.core.checks import run_checks
from django.test import Client
from pytest_django.asserts import assertContains

from accounts.invitations import invite
from accounts.models import User
from accounts.policy import signup_policy
from tests.accounts.joining import is_signed_in, join, path_in
from tests.conftest import PASSWORD

EVA = "eva@uni.example"


@pytest.fixture(autouse=True)
def by_domain(settings):
    settings.SIGNUP, settings.SIGNUP_DOMAINS = "domains", ["uni.example", "alumni.example"]
    settings.EMAIL_HOST = "mail.example.com"


def sign_up(email):
    return Client().post("/accounts/signup/", {"email": email, "password1": PASSWORD})


def change_address(client, email):
    return client.post("/accounts/email/", {"email": email, "action_add": ""})


@pytest.mark.parametrize("email", [EVA, "Eva.O'Neil+jobs@UNI.Example", "eva@alumni.example"])
def test_an_address_at_a_domain_is_admitted(email):
    assert signup_policy().admits(email)


@pytest.mark.parametrize(
    "email",
    [
        "eva@notuni.example",
        "eva@uni.example.other.example",
        "eva@mail.uni.example",
        "eva@uni.example.",
        "eva@uni.example\n",
        "eva@un\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}.example",
        "eva@uni.example@other.example",
        "uni.example@other.example",
        '"eva@other.example"@uni.example',
        "eva%other.example@uni.example",
        "other.example!eva@uni.example",
        "=?utf-8?q?eva=40other.example?=@uni.example",
    ],
)
def test_a_look_alike_is_not(email):
    assert not signup_policy().admits(email)


def test_another_domain_is_told_the_rule(client, db, mailoutbox):
    assertContains(sign_up("eva@other.example"), "Use an address at uni.example or alumni.example")
    assert not mailoutbox
    for path in ("/", "/accounts/login/"):
        assertContains(client.get(path), "uni.example or alumni.example")


def test_there_is_no_account_until_the_mailed_link_is_used(client, db, mailoutbox):
    page = sign_up(EVA.upper())
    assert not User.objects.exists()
    assert "/invitation/" not in page.text

    join(mailoutbox[0].body, client=client)
    assert is_signed_in(client)
    assert EmailAddress.objects.get(verified=True).email == EVA


def test_only_its_owner_learns_that_an_address_has_an_account(db, mailoutbox):
    User.objects.create_user(EVA)
    assertContains(sign_up(EVA), "Check your e-mail")
    assert "already has an account" in mailoutbox[0].body


def test_asking_in_anothers_name_neither_floods_them_nor_ends_their_link(db, mailoutbox):
    (issued,) = invite([EVA])
    pages = [sign_up(EVA) for _ in range(4)]

    assert len(mailoutbox) == 3
    assertContains(pages[-1], "Wait a few minutes")
    assert join(issued.link).status_code == 302


def test_a_requested_link_ends_with_its_domain(db, settings, mailoutbox):
    sign_up(EVA)
    settings.SIGNUP_DOMAINS = ["alumni.example"]
    assert join(mailoutbox[0].body).status_code == 410


def test_a_mail_that_fails_is_not_called_sent(db, broken_mail):
    assertContains(sign_up(EVA), "could not be sent")


def test_with_no_mail_server_only_invitations_work(db, settings):
    settings.EMAIL_HOST = ""
    assertContains(sign_up(EVA), "by invitation")
    assert not User.objects.exists()
    assert join(invite(["guest@other.example"])[0].link).status_code == 302
    warnings = run_checks(tags=["accounts"], include_deployment_checks=True)
    assert [warning.id for warning in warnings] == ["accounts.W001"]


def test_an_earlier_account_elsewhere_still_signs_in_and_resets(client, owner, mailoutbox):
    client.post("/accounts/login/", {"login": owner.email, "password": PASSWORD})
    Client().post("/accounts/password/reset/", {"email": owner.email})

    assert is_signed_in(client)
    assert "/reset/key/" in mailoutbox[0].body


def test_an_address_changes_only_to_a_verified_one_at_a_domain(signed_in, owner, mailoutbox):
    assertContains(change_address(signed_in, "ana@other.example"), "field-error")
    change_address(signed_in, EVA)
    signed_in.post("/accounts/email/", {"email": EVA, "action_primary": ""})
    signed_in.post("/accounts/email/", {"email": owner.email, "action_remove": ""})
    assert User.objects.get().email == owner.email

    signed_in.post(path_in(mailoutbox[0].body))
    assert User.objects.get().email == EVA


def test_a_change_begun_before_the_rule_cannot_finish(signed_in, owner, settings, mailoutbox):
    settings.SIGNUP = "open"
    change_address(signed_in, "ana@other.example")
    settings.SIGNUP = "domains"

    assertContains(signed_in.post(path_in(mailoutbox[0].body), follow=True), "cannot be used")
    assert User.objects.get().email == owner.email


def test_claiming_an_address_does_not_keep_its_owner_out(signed_in, mailoutbox):
    change_address(signed_in, EVA)
    sign_up(EVA)
    assert join(mailoutbox[-1].body).status_code == 302


@pytest.mark.parametrize(
    ("disabled", "new", "status"),
    [
        (EVA, "eva+again@uni.example", 410),
        ("eva+jobs@uni.example", EVA, 410),
        (EVA, "evan@uni.example", 302),
    ],
)
def test_a_disabled_person_gets_no_new_account_by_a_tag(db, mailoutbox, disabled, new, status):
    User.objects.create_user(disabled, is_active=False)
    sign_up(new)
    assert join(mailoutbox[0].body).status_code == status


def test_a_disabled_account_cannot_move_off_its_address(signed_in, owner, mailoutbox):
    change_address(signed_in, EVA)
    User.objects.update(is_active=False)
    Client().post(path_in(mailoutbox[0].body))
    assert User.objects.get().email == owner.email
