import re

import pytest
from django.contrib import admin
from django.test import Client

from accounts.models import User
from interviews.cvs.library import add_pasted_cv
from skillmemory.taxonomy.corrections import mark_same
from skillmemory.taxonomy.models import Change, Import, Label, Skill
from tests.conftest import client_for
from tests.curating import add_skill, imported
from tests.scenes import CV_TEXT, job, known

SKILLS = "/admin/taxonomy/skill/"
SEARCH = "/admin/autocomplete/?app_label=taxonomy&model_name={}&field_name={}&term={}"


def addresses(skill_id):
    """Every curation route, so that no new one can be missed."""
    ids = {Skill: skill_id, Change: Change.objects.first().pk, Import: Import.objects.first().pk}
    for model, pk in ids.items():
        for pattern in admin.site.get_model_admin(model).get_urls():
            if pattern.name:
                route = re.sub("<.*?>", str(pk), str(pattern.pattern))
                yield f"/admin/taxonomy/{model._meta.model_name}/{route}"


@pytest.fixture
def zorvex(db):
    imported({"skills.csv": "slug,name_en\nquillon,Quillon\n"})
    return add_skill("Zorvex")


@pytest.fixture
def private(owner, zorvex):
    """An own skill, among other things that all hold the word "Plimsor"."""
    add_pasted_cv(owner, CV_TEXT.replace("Orbe", "Plimsor"))
    job(owner, "Experience with Plimsor", company="Plimsor")
    known(owner, "Zorvex", "At Plimsor.")
    Label.objects.create(owner=owner, skill=zorvex, text="Plimsor way", key="plimsorway")
    own = known(owner, "Plimsor", "Secret.").skill
    mark_same(owner, own, zorvex)
    return own


def test_nobody_but_a_curator_opens_a_curation_page(owner, zorvex):
    staff = User.objects.create_user("staff@example.com", is_staff=True)
    for address in addresses(zorvex.pk):
        for client in (Client(), client_for(owner)):
            assert client.get(address).url.startswith("/admin/login/"), address
        for method in (client_for(staff).get, client_for(staff).post):
            assert method(address).status_code == 403, address


def test_no_page_shows_a_curator_anything_of_a_persons_own(curating, private, zorvex):
    pages = [
        *addresses(zorvex.pk),
        *addresses(private.pk),
        "/admin/",
        f"{SKILLS}?q=plims",
        f"{SKILLS}terms/?q=plims",
        f"{SKILLS}hierarchy/?field=",
        f"{SKILLS}merge/?skill={private.pk}",
        f"{SKILLS}merge/?skill={private.pk}&survivor={zorvex.pk}",
        f"{SKILLS}merge/?skill={zorvex.pk}&survivor={Skill.objects.get(slug='quillon').pk}",
        f"/admin/taxonomy/change/?about={private.pk}",
        *(SEARCH.format(*to, "plims") for to in [("link", "target"), ("label", "skill")]),
    ]
    for address in pages:
        assert "plimsor" not in curating.get(address, follow=True).text.lower(), address


def test_a_search_does_not_match_a_persons_own_label(curating, private):
    assert curating.get(SEARCH.format("link", "target", "plimsor")).json()["results"] == []


@pytest.mark.parametrize(
    "query", ["answers__isnull=False", "labels__text=x", "requirements__id__gt=0", "owner=1"]
)
def test_the_list_cannot_be_filtered_by_what_people_stored(curating, query):
    assert curating.get(f"{SKILLS}?{query}").status_code == 400


@pytest.mark.parametrize(
    "address", ["/admin/accounts/user/", "/admin/auth/group/", SEARCH.format("label", "owner", "")]
)
def test_a_curator_cannot_list_people(curating, address):
    assert curating.get(address).status_code == 403


def test_a_curator_cannot_change_a_persons_own_skill(curating, private, zorvex):
    curating.post(f"{SKILLS}merge/", {"skill": private.pk, "survivor": zorvex.pk})
    curating.post(f"{SKILLS}terms/decide/", {"action": "create", "key": "plimsor"})

    assert [(s.owner, s.merged_into) for s in Skill.objects.filter(name_en="Plimsor")] == [
        (private.owner, None)
    ]
