import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.mail.utils import DNS_NAME
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from accounts import invitations
from accounts.addresses import addresses_in
from accounts.invitations import invite
from accounts.mail import mail_invitations
from accounts.models import Invitation, User
from accounts.refusals import Refusal
from exchange.erasure import erase
from tests.accounts.joining import admin_client, is_signed_in, join, path_in
from tests.conftest import PASSWORD
from tests.operations.loopback import mail_server

EVA = "eva@example.com"
ADD, LIST = "/admin/accounts/invitation/add/", "/admin/accounts/invitation/"


@pytest.fixture(autouse=True)
def by_invitation(settings):
    settings.SIGNUP = "invitation"


@pytest.fixture
def link(db):
    return invite([EVA])[0].link


def test_nobody_signs_up_uninvited_and_the_pages_say_so(client, db):
    client.post("/accounts/signup/", {"email": EVA, "password1": PASSWORD})

    assert not User.objects.exists()
    for path in ("/", "/accounts/login/", "/accounts/signup/"):
        assertContains(client.get(path), "by invitation")
        assertNotContains(client.get(path), "Create account")


def test_a_link_makes_an_account_for_its_address_only(client, link):
    client.get(path_in(link))
    join(link, client=client, email="other@example.com")

    assert User.objects.get().email == EVA
    assert is_signed_in(client)


def test_only_a_hash_is_stored(link):
    assert link.split("/")[-2] not in str(list(Invitation.objects.values()))


def test_a_weak_password_does_not_spend_the_link(link):
    assertContains(join(link, "password"), "too common")
    assert join(link).status_code == 302


def test_a_link_works_once_even_if_its_account_moves_away(link):
    join(link)
    User.objects.update(email="moved@example.com")
    User.objects.get().emailaddress_set.all().delete()

    assert join(link, "another-harbour-77").status_code == 410
    assert User.objects.get().check_password(PASSWORD)


def test_a_double_click_ends_signed_in(client, link):
    join(link)
    join(link, client=client)
    assert is_signed_in(client)


@pytest.mark.parametrize("same_link", [True, False])
def test_submits_at_once_make_one_account(committed_db, settings, same_link):
    settings.SIGNUP, settings.SIGNUP_DOMAINS = "domains", ["example.com"]
    first = invite([EVA])[0]
    second = first if same_link else invitations.request_invitation(EVA)

    def submit(issued, password):
        try:
            return join(issued.link, password).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        statuses = sorted(pool.map(submit, [first, second], [PASSWORD, "another-harbour-77"]))
    Invitation.objects.all().delete()
    assert (statuses, User.objects.count()) == ([302, 410], 1)


def test_a_link_expires_and_its_address_is_later_forgotten(link):
    Invitation.objects.update(expires_at=timezone.now())
    invitations.forget_expired()
    assertContains(join(link), "It has expired", status_code=410)

    Invitation.objects.update(expires_at=timezone.now() - timedelta(days=31))
    invitations.forget_expired()
    assert not Invitation.objects.exists()


def test_inviting_again_ends_the_earlier_link(link):
    (newer,) = invite([EVA.upper()])
    assert [join(each).status_code for each in (link, newer.link)] == [410, 302]


def test_someone_signed_in_does_not_spend_the_link(signed_in, link):
    assertContains(join(link, client=signed_in), "Sign out to use it")
    assert not User.objects.filter(email=EVA).exists()


def test_erasing_an_account_takes_its_invitations(link, outsider):
    join(link)
    Invitation.objects.create(email=outsider.email, digest="0", expires_at=timezone.now())
    for user in User.objects.all():
        erase(user)
    assert not Invitation.objects.exists()


def test_an_admin_pastes_a_list_and_gets_links_without_mail(owner, mailoutbox):
    boss = admin_client()
    form = {"addresses": f"Eva Ruiz <{EVA}>; luis@example.com\n{owner.email}", "nonce": "n"}
    page = boss.post(ADD, form)
    assert boss.post(ADD, form).url == LIST

    assertContains(page, f"already have an account: {owner.email}")
    assert not mailoutbox
    for issued in page.context["issued"]:
        assertContains(page, issued.link)
        assertNotContains(boss.get(LIST), issued.link)
        assert join(issued.link).status_code == 302
    assert boss.get(LIST, {"status": "accepted"}).context["cl"].result_count == 2


def test_an_admin_revokes_and_renews(link):
    boss, chosen = admin_client(), {"_selected_action": Invitation.objects.get().pk}
    assertContains(boss.post(LIST, chosen | {"action": "renew"}), f"{EVA}</textarea>")
    boss.post(LIST, chosen | {"action": "revoke"})
    assert join(link).status_code == 410


def test_with_a_mail_server_links_are_mailed_too(db, settings, mailoutbox):
    settings.EMAIL_HOST = "mail.example.com"
    assertContains(admin_client().post(ADD, {"addresses": EVA}), ">Mailed<")
    assert (mailoutbox[0].to, mailoutbox[0].subject) == ([EVA], "[Skill Memory] You are invited")
    assert join(mailoutbox[0].body).status_code == 302


def test_links_are_still_shown_when_mail_fails(db, broken_mail):
    page = admin_client().post(ADD, {"addresses": EVA})
    assertContains(page, "Not mailed")
    assert join(page.text.partition("<code")[2]).status_code == 302


def test_mailing_stops_when_its_time_is_up(db, settings):
    settings.EMAIL_HOST = "mail.example.com"
    assert mail_invitations(invite([EVA]), seconds=-1) == set()


def test_the_first_admin_comes_in_by_commands(db):
    output, browser = io.StringIO(), Client()
    call_command("invite", EVA, "luis@example.com", stdout=output)
    join(output.getvalue(), client=browser)
    call_command("make_admin", EVA, stdout=io.StringIO())

    assertContains(browser.get(LIST), "luis@example.com")


@pytest.mark.parametrize(
    ("emails", "reason"), [([EVA, "luis"], "“luis”"), (["ana@example.com"], "Already signed up")]
)
def test_the_command_refuses_and_invites_nobody(owner, emails, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("invite", *emails)
    assert not Invitation.objects.exists()


@pytest.mark.parametrize(
    "text",
    [
        "a@x.org\r\n\r\nB@x.org\na@x.org",
        '"Ruiz, Ana" <a@x.org>; Bo <mailto:b@x.org>',
        "Ana\tRuiz\ta@x.org\t2026\nBo,b@x.org",
    ],
)
def test_addresses_are_found_however_they_are_pasted(text):
    assert addresses_in(text) == ["a@x.org", "b@x.org"]


@pytest.mark.parametrize("mistake", ["b.x.org", "b@x", "b@@x.org", "b" * 250 + "@x.org"])
def test_a_mistyped_address_is_named(mistake):
    with pytest.raises(Refusal, match=mistake[:20]):
        addresses_in(f"a@x.org\n{mistake}")


def test_links_are_still_shown_when_the_mail_password_cannot_be_sent(db, settings, monkeypatch):
    monkeypatch.setattr(DNS_NAME, "_fqdn", "localhost", raising=False)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_USE_TLS = "127.0.0.1", False
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "me", "contraseña"
    with mail_server() as settings.EMAIL_PORT:
        page = admin_client().post("/admin/accounts/invitation/add/", {"addresses": "a@x.example"})
    assertContains(page, "/accounts/invitation/")
    assert (len(page.context["issued"]), page.context["mailed"]) == (1, set())
