import pytest
from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts import standing
from accounts.models import Invitation, User
from accounts.refusals import Refusal
from accounts.roles import Role, give_role, role_of
from accounts.tokens import issue_token
from tests.accounts.joining import admin_client, is_signed_in, path_in
from tests.conftest import PASSWORD, client_for
from tests.scenes import known

USERS = "/admin/accounts/user/"


@pytest.fixture
def boss(db):
    return admin_client()


@pytest.fixture
def the_admin(boss):
    return User.objects.get(is_superuser=True)


def page(user, name):
    return f"{USERS}{user.pk}/{name}/"


def sign_in(email):
    return Client().post("/accounts/login/", {"login": email, "password": PASSWORD}, follow=True)


def token_statuses(secret):
    client = Client(headers={"Authorization": f"Bearer {secret}"})
    return client.get("/api/v1/memory/answers").status_code, client.get("/mcp").status_code


def test_disabling_stops_sessions_tokens_and_signing_in(boss, owner, signed_in, outsider):
    secret, idle, neighbour = issue_token(owner, "Script"), client_for(owner), client_for(outsider)
    boss.post(page(owner, "disable"))

    assert not is_signed_in(signed_in)
    assert token_statuses(secret) == (401, 401)
    assertContains(sign_in(owner.email), "Your account is disabled")
    assert is_signed_in(neighbour)

    boss.post(page(owner, "enable"))
    assert not is_signed_in(idle)
    assert token_statuses(secret) == (200, 405)
    assert is_signed_in(sign_in(owner.email).client)
    assertContains(boss.get(page(owner, "history")), "Disabled the account.")


def test_many_are_disabled_at_once_but_never_oneself(boss, the_admin, owner, outsider):
    def disable(*users):
        form = {"action": "disable", "_selected_action": [user.pk for user in users]}
        return boss.post(USERS, form, follow=True)

    assertContains(disable(owner, the_admin), "cannot disable your own")
    assert not User.objects.filter(is_active=False).exists()
    assertContains(disable(owner, outsider), "2 accounts disabled")
    assert boss.get(USERS, {"status": "disabled"}).context["cl"].result_count == 2


def test_two_admins_cannot_disable_each_other(the_admin, owner):
    give_role(owner, Role.ADMIN)
    standing.disable([owner], by=the_admin)
    with pytest.raises(Refusal, match="no admin"):
        standing.disable([the_admin], by=owner)


def test_the_last_admin_cannot_step_down_or_be_deleted(boss, the_admin):
    form = {"email": the_admin.email, "role": "curator"}
    assertContains(boss.post(page(the_admin, "change"), form), "no admin")
    assert boss.post(page(the_admin, "delete"), {"post": "yes"}).status_code == 403


@pytest.mark.parametrize("role", Role)
def test_an_admin_gives_a_role(boss, owner, role):
    give_role(owner, Role.CURATOR)
    boss.post(page(owner, "change"), {"email": owner.email, "role": role})

    changed = User.objects.get(pk=owner.pk)
    assert role_of(changed) == role
    assert changed in boss.get(USERS, {"role": role}).context["cl"].result_list
    assert changed.has_perm("taxonomy.curate") == (role != Role.SEEKER)


def test_an_address_that_an_admin_replaces_no_longer_signs_in(boss, owner):
    EmailAddress.objects.create(user=owner, email=owner.email, primary=True, verified=True)
    boss.post(page(owner, "change"), {"email": "New@example.com", "role": "seeker"})

    assert not is_signed_in(sign_in(owner.email).client)
    assert is_signed_in(sign_in("new@example.com").client)


def test_a_reset_link_is_shown_once_and_logged_without_it(client, boss, owner):
    link = boss.post(page(owner, "reset-link"), {"nonce": "n"}).context["link"]
    assertNotContains(boss.post(page(owner, "reset-link"), {"nonce": "n"}, follow=True), link)
    assert LogEntry.objects.get().change_message == "Made a password reset link."

    passwords = dict.fromkeys(("password1", "password2"), "new-harbour-77")
    client.post(client.get(path_in(link)).url, passwords)
    assert User.objects.get(pk=owner.pk).check_password("new-harbour-77")


def test_staff_with_every_permission_get_into_no_account(the_admin, owner, outsider):
    give_role(outsider, Role.CURATOR)
    outsider.user_permissions.set(Permission.objects.all())
    staff = client_for(outsider)
    before = list(User.objects.order_by("pk").values())
    form = {"email": "mine@example.com", "role": "admin", "post": "yes", "addresses": "a@x.org"}
    paths = [
        page(user, name)
        for user in (the_admin, owner, outsider)
        for name in ("change", "delete", "disable", "enable", "reset-link")
    ]
    paths += [f"/admin/{model}/add/" for model in ("accounts/invitation", "account/emailaddress")]

    for path in [*paths, "/admin/accounts/invitation/", "/admin/auth/group/"]:
        assert staff.post(path, form).status_code == 403, path
    staff.post(USERS, {"action": "disable", "_selected_action": owner.pk})
    assertNotContains(staff.get(page(owner, "change")), "reset link")
    assert list(User.objects.order_by("pk").values()) == before
    assert not Invitation.objects.exists()


def test_an_admin_deletes_an_account_without_seeing_what_it_holds(boss, owner):
    known(owner, "SQL", "Zorblatt")
    owner.postings.create(title="Zorblatt", text="Zorblatt")
    issue_token(owner, "Zorblatt")
    for path in (USERS, *(page(owner, name) for name in ("change", "history", "delete"))):
        assertNotContains(boss.get(path), "Zorblatt")
    for lookup in ("tokens__name__startswith", "password__startswith"):
        assert boss.get(USERS, {lookup: "Z"}).status_code == 400

    boss.post(page(owner, "delete"), {"post": "yes"})
    assert not User.objects.filter(pk=owner.pk).exists()
    assert not LogEntry.objects.exists()


def test_an_admin_puts_staff_in_a_group_of_the_hosts_own(boss, owner):
    assertNotContains(boss.get(page(owner, "change")), 'name="groups"')
    reception = Group.objects.create(name="Reception")
    reception.permissions.add(Permission.objects.get(codename="view_user"))
    form = {"email": owner.email, "role": "curator", "groups": reception.pk}
    boss.post(page(owner, "change"), form)

    assert {group.name for group in owner.groups.all()} == {"Curators", "Reception"}
    assertContains(client_for(owner).get(USERS, {"groups__id__exact": reception.pk}), owner.email)
