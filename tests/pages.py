"""Every page of the URL map, in both languages, as the first kind of person who may open it."""

import re
from dataclasses import dataclass, field
from functools import cache

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.contrib import admin
from django.db import connection
from django.http import HttpResponse
from django.shortcuts import render
from django.test import Client, override_settings
from django.urls import path, reverse
from django.utils import timezone, translation

from accounts.invitations import invite
from accounts.models import Invitation, User
from config.urls import urlpatterns as site_patterns
from exchange.archive.download import as_download
from exchange.importing.staging import confirm, stage
from interviews.postings.tasks import analyse_posting
from skillmemory.taxonomy.models import Change, Occupation, Skill
from skillmemory.work.models import Work
from tests.conftest import PASSWORD
from tests.curating import add_skill, imported, make_curator
from tests.exchange.furnished import MARKER, address, furnish, rows_of, undone
from tests.exchange.test_ownership import EVERY_ROUTE
from tests.interviews.batches.uploading import file
from tests.scenes import job

ERRORS = (400, 403, 413, 429, 500, 503)
# The walk takes this module as its URL map, to reach the pages that have no address.
urlpatterns = [
    path("error/<int:status>/", lambda request, status: render(request, f"{status}.html")),
    *site_patterns,
]


@dataclass(frozen=True)
class Page:
    name: str
    url: str
    responses: dict[str, HttpResponse]


@dataclass(frozen=True)
class Site:
    pages: list[Page]
    admin_scripts: dict[str, HttpResponse]
    # What people typed and what the taxonomy calls things, which no catalogue translates.
    data: str


@dataclass(frozen=True)
class Visit:
    user: User | None
    url: str
    posted: dict | None = None
    status: int = 200
    follows: bool = False
    settings: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.url} as {self.user or 'a visitor'}"

    def page(self, client):
        """None for a redirect, a download, a fragment or a refusal."""
        english = self.response(client, "en")
        is_whole = not english.streaming and b"</html>" in english.content
        if is_whole and english.status_code == self.status:
            return Page(str(self), self.url, {"en": english, "es": self.response(client, "es")})
        return None

    def response(self, client, language):
        client.cookies.clear()
        client.handler.enforce_csrf_checks = self.status == 403
        with undone(), translation.override("en"), override_settings(**self.settings):
            if self.user:
                client.force_login(self.user)
            send = client.get if self.posted is None else client.post
            return send(self.url, self.posted, follow=self.follows, HTTP_ACCEPT_LANGUAGE=language)


@cache
def walked_site():
    """Walked once for every test that reads it. The database is left as it was."""
    try:
        with undone(), override_settings(ROOT_URLCONF=__name__):
            return _walk(Client())
    finally:
        connection.close()


def _walk(client):
    owner = User.objects.create_user("ana@example.com", PASSWORD)
    curator, host = make_curator(), User.objects.create_superuser("host@example.com", PASSWORD)
    ids, pages = _furnish_site(owner, host), []
    for url in _addresses(ids):
        people = (curator, host) if url.startswith("/admin/") else (None, owner)
        opened = (Visit(person, url).page(client) for person in people)
        pages += filter(None, [next(filter(None, opened), None)])
    for visit in [*_further_visits(owner, host, ids), *_mishaps(owner, curator, ids)]:
        pages.append(visit.page(client))
        assert pages[-1], f"No page at {visit}."
    scripts = Visit(host, reverse("admin:jsi18n"))
    return Site(pages, {code: scripts.response(client, code) for code in ("en", "es")}, _data())


def _furnish_site(owner, host):
    ids = furnish(owner) | {"kind": "tool", "skill_id": add_skill(MARKER, field="office").pk}
    ids["import_id"] = imported({"skills.csv": "slug,name_en\nquux,Quux"}, is_dry_run=True).pk
    EmailAddress.objects.create(user=owner, email=owner.email, primary=True)
    (invited,) = invite(["guest@example.com"], host)
    failure = {"error": "Error", "attempts": 3, "failed_at": timezone.now()}
    Work.objects.create(owner=owner, chore=analyse_posting.name, subject_id=0, **failure)
    return ids | {"secret": invited.link.split("/")[-2], "user_id": owner.pk}


def _addresses(ids):
    for route in EVERY_ROUTE:
        if not re.search(r"\(\?P<|^admin/r/|^api/v1/(?!docs)", route):
            yield "/" + address(route, ids | _admins_row(route))
    for app in sorted({model._meta.app_label for model in admin.site._registry}):
        yield f"/admin/{app}/"


def _admins_row(route):
    for model in admin.site._registry:
        if route.startswith(f"admin/{model._meta.app_label}/{model._meta.model_name}/<path:"):
            rows = model.objects.filter(owner=None) if model is Skill else model.objects
            assert rows.exists(), f"The admin's pages of {model._meta.label} need a row to show."
            return {"object_id": rows.latest("pk").pk}
    return {}


def _further_visits(owner, host, ids):
    """Pages that need a key, an empty account or something to have been done."""
    key = EmailConfirmationHMAC(owner.emailaddress_set.get()).key
    who, token = user_pk_to_url_str(owner), default_token_generator.make_token(owner)
    for name, *args in (
        ("account_confirm_email", key),
        ("account_confirm_email", "expired"),
        ("account_reset_password_from_key", who, token),
        ("account_reset_password_from_key", who, "expired"),
    ):
        yield Visit(None, reverse(name, args=args), follows=True)
    yield Visit(host, reverse("admin:index"))
    yield Visit(host, reverse("admin:accounts_user_delete", args=[owner.pk]))
    yield Visit(host, reverse("admin:accounts_user_reset-link", args=[owner.pk]), {})
    yield Visit(host, reverse("admin:accounts_invitation_add"), {"addresses": "a@b.es c@d.es"})
    by_mail = {"SIGNUP": "domains", "SIGNUP_DOMAINS": ["example.com"], "EMAIL_HOST": "localhost"}
    for posted in (None, {"email": "guest@example.com"}):
        yield Visit(None, reverse("account_signup"), posted, settings=by_mail)
    yield Visit(None, reverse("account_signup"), settings={"SIGNUP": "invitation"})

    newcomer, without_cv = (User.objects.create_user(f"{n}@example.com") for n in ("new", "bare"))
    for name in ("start", "jobs", "my_cv", "my_skills", "insights", "account_set_password"):
        yield Visit(newcomer, reverse(name))
    yield Visit(without_cv, reverse("tailored_cv", args=[job(without_cv, "SQL").pk]))

    export = stage(without_cv, file("export.zip", as_download(owner).getvalue()))
    finished = confirm(
        stage(without_cv, file("answers.csv", f"skill,answer\nGit,Used it at {MARKER}"))
    )
    for upload in (export, finished):
        yield Visit(without_cv, reverse("import_preview", args=[upload.pk]))
    leaver = User.objects.create_user("leaver@example.com", PASSWORD)
    yield Visit(leaver, reverse("delete_account"), {"password": PASSWORD})


def _mishaps(owner, curator, ids):
    yield Visit(None, reverse("account_signup"), {"email": "ana", "password1": "1234"})
    yield Visit(owner, reverse("add_skill"), {"stance": "yes"}, 422)
    too_long = {"stance": "yes", "text": "1" * 5000}
    yield Visit(owner, reverse("accept_proposal", args=[ids["proposal_id"]]), too_long, 422)
    yield Visit(owner, reverse("delete_job", args=[ids["posting_id"]]), {})
    full = {"STORAGE_LIMIT_MB": 0.001}
    yield Visit(owner, reverse("copy_cv", args=[ids["cv_id"]]), {}, 422, settings=full)
    yield Visit(curator, reverse("admin:taxonomy_skill_add"), {})
    yield Visit(None, reverse("account_login"), {}, 403)
    yield Visit(None, reverse("accept_invitation", args=["expired"]), status=410)
    yield Visit(owner, "/nowhere/", status=404)
    for status in ERRORS:
        yield Visit(None, f"/error/{status}/")


def _data():
    people = [row for user in User.objects.all() for row in rows_of(user).values()]
    names = Skill.objects.values_list("name_en", "name_es")
    stored = [people, *names, *Change.objects.values_list("detail"), "skills.csv"]
    stored += Occupation.objects.values_list("en", "es")
    stored += [*Invitation.objects.values_list("email"), "a@b.es c@d.es"]
    return re.sub(r"'\w+': ", "", str(stored))
