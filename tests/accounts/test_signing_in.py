import io

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from pytest_django.asserts import assertContains

from accounts.models import User
from tests.conftest import PASSWORD
from tests.scenes import HTMX

NEW_PASSWORD = {"password1": "new-harbour-77", "password2": "new-harbour-77"}


def command(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue().strip()


def sign_in(client, password, email="ana@example.com"):
    return client.post("/accounts/login/", {"login": email, "password": password})


def test_signing_up_needs_no_mail_and_keeps_the_browsers_language(client, db):
    form = {"email": "Eva@Example.com", "password1": PASSWORD}
    page = client.post("/accounts/signup/", form, headers={"Accept-Language": "es-AR"}, follow=True)

    assert page.context["user"] == User.objects.get(email="eva@example.com", language="es")


def test_an_address_cannot_sign_up_twice(client, owner):
    client.post("/accounts/signup/", {"email": "ANA@example.com", "password1": PASSWORD})
    assert User.objects.count() == 1


def test_guessing_locks_that_account_but_not_its_neighbours(client, owner, outsider):
    for _ in range(5):
        sign_in(client, "wrong")

    assertContains(sign_in(client, PASSWORD), "Too many failed login attempts")
    assert sign_in(client, PASSWORD, outsider.email).status_code == 302


def test_without_mail_the_reset_page_names_the_command(client, db):
    assertContains(client.get("/accounts/password/reset/"), "reset_link")


def test_a_printed_reset_link_works_once(client, owner, settings):
    link = command("reset_link", "ANA@example.com").removeprefix(settings.SITE_URL)
    client.post(client.get(link).url, NEW_PASSWORD)

    assert sign_in(Client(), NEW_PASSWORD["password1"]).status_code == 302
    assert Client().get(link, follow=True).context["token_fail"]


def test_a_disabled_accounts_reset_link_is_refused_even_if_it_was_open(client, owner, settings):
    link = command("reset_link", owner.email).removeprefix(settings.SITE_URL)
    open_form = client.get(link).url
    User.objects.update(is_active=False)

    for page in (Client().get(link, follow=True), client.post(open_form, NEW_PASSWORD)):
        assertContains(page, "the account is disabled")
    assert User.objects.get().check_password(PASSWORD)


def test_no_reset_link_is_printed_for_a_disabled_account(owner):
    User.objects.update(is_active=False)
    with pytest.raises(CommandError, match="is disabled"):
        command("reset_link", owner.email)


def test_with_mail_the_reset_link_is_sent(client, owner, settings, mailoutbox):
    settings.EMAIL_HOST = "mail.example.com"
    client.post("/accounts/password/reset/", {"email": owner.email})

    assert "/accounts/password/reset/key/" in mailoutbox[0].body


@pytest.mark.parametrize("name", ["reset_link", "make_admin", "create_token"])
def test_commands_name_an_unknown_address(db, name):
    with pytest.raises(CommandError, match=r"Nobody has signed up as eva@example\.com"):
        command(name, "eva@example.com")


def test_make_admin_opens_the_admin(signed_in, owner):
    assert signed_in.get("/admin/").status_code == 302
    command("make_admin", owner.email)
    assert signed_in.get("/admin/accounts/user/").status_code == 200


def test_an_expired_sign_in_sends_the_whole_page_to_sign_in_and_back(db):
    browser = Client(enforce_csrf_checks=True)
    headers = HTMX | {"HX-Current-URL": "http://testserver/interviews/3/"}

    response = browser.post("/questions/1/answer/", headers=headers)
    assert response["HX-Redirect"] == "/accounts/login/?next=/interviews/3/"


def test_the_chosen_language_follows_the_person_to_another_browser(signed_in, owner):
    signed_in.post("/language/", {"language": "es"})
    elsewhere = Client(headers={"Accept-Language": "en"})
    elsewhere.force_login(owner)

    assertContains(elsewhere.get("/settings/"), '<html lang="es">')


def test_mail_names_the_site_whatever_the_host_header_says(client, owner, settings, mailoutbox):
    settings.EMAIL_HOST, settings.SITE_URL = "mail.example.com", "https://jobs.example"
    host = {"Host": "localhost:666"}
    for email in (owner.email, "nobody@example.com"):
        client.post("/accounts/password/reset/", {"email": email}, headers=host)
    client.force_login(owner)
    client.post("/accounts/email/", {"email": "new@example.com", "action_add": ""}, headers=host)

    assert ["https://jobs.example" in mail.body for mail in mailoutbox] == [True] * 3
    assert not any("localhost" in mail.subject + mail.body for mail in mailoutbox)


def test_another_host_header_brings_no_more_guesses(owner):
    for port in range(8000, 8005):
        sign_in(Client(headers={"Host": f"localhost:{port}"}), "wrong")
    assertContains(sign_in(Client(), PASSWORD), "Too many failed login attempts")
