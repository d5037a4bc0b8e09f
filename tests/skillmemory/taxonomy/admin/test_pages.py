from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from skillmemory.taxonomy import sightings
from skillmemory.taxonomy.corrections import mark_same
from skillmemory.taxonomy.curation.entries import entry_of
from skillmemory.taxonomy.curation.merging import merge
from skillmemory.taxonomy.importers.jobs import DRY_RUN_LIFETIME
from skillmemory.taxonomy.models import Alternative, Change, Import
from skillmemory.taxonomy.tasks import expire_dry_runs
from tests.curating import add_skill, edit, imported, people, skill, slug_of
from tests.scenes import run_work

SKILLS = "/admin/taxonomy/skill/"
ZORVEX = {"name_en": "Zorvex", "name_es": "Zorvex", "kind": "tool", "field": "invented"}


def sight(crowd, *wordings):
    for person in crowd:
        sightings.report(person, [], [(person.pk, wording, "tool") for wording in wordings])


def test_a_curator_adds_a_skill_with_labels_and_links(curating):
    parent = add_skill("Quillon")

    curating.post(f"{SKILLS}add/", {**ZORVEX, "en": "ZVX Suite\r\n\r\n", "broader": parent.pk})

    assert (slug_of("ZVX Suite"), entry_of(skill("zorvex")).broader) == ("zorvex", ["quillon"])
    assert Change.objects.first().actor.email == "carmen@example.com"


def test_a_rename_keeps_the_former_name_and_a_tick_approves_a_label(curating):
    zorvex = add_skill("Zorvex")
    other = Alternative.objects.create(skill=zorvex, text="Brantel", key="brantel", language="en")

    form = {**ZORVEX, "name_en": "Plimsor", "approved": other.pk}
    curating.post(f"{SKILLS}{zorvex.pk}/change/", form)

    assert entry_of(skill("zorvex")).en == ["Plimsor", "Zorvex", "Brantel"]


def test_a_clash_is_shown_on_the_form(curating):
    add_skill("Quillon")

    assert "already names" in curating.post(f"{SKILLS}add/", {**ZORVEX, "es": "quillon"}).text


def test_search_finds_a_skill_by_any_label_without_its_accents(curating):
    zorvex = add_skill("Zorvex", es=["Zorvex", "Tablón gremal"])

    assert list(curating.get(SKILLS, {"q": "gremal tablon"}).context["cl"].result_list) == [zorvex]


def test_a_merge_is_previewed_made_and_undone(curating):
    pair = {"skill": add_skill("Zorvex", "ZVX Suite").pk, "survivor": add_skill("Quillon").pk}

    assert "ZVX Suite" in curating.get(f"{SKILLS}merge/", pair).text
    assert slug_of("Zorvex") == "zorvex"
    curating.post(f"{SKILLS}merge/", pair)
    assert slug_of("Zorvex") == "quillon"
    curating.post(f"{SKILLS}{pair['skill']}/unmerge/")
    assert slug_of("Zorvex") == "zorvex"


def test_terms_become_labels_in_bulk(curating):
    sight(people(3), "Plimsor", "Brantel")
    form = {"action": "alias", "key": ["plimsor", "brantel"], "skill": add_skill("Zorvex").pk}

    curating.post(f"{SKILLS}terms/decide/", form)

    assert slug_of("Plimsor") == slug_of("Brantel") == "zorvex"


def test_two_terms_are_compared_with_a_reason(curating):
    add_skill("Zorvex", "ZVX Suite")

    response = curating.get(f"{SKILLS}try/", {"remembered": "zvx suite", "wanted": "Zorvex"})

    assert "Both name the skill “Zorvex”." in response.text


def test_an_upload_is_rehearsed_by_a_worker_and_then_applied(curating):
    file = SimpleUploadedFile("skills.csv", b"slug,name_en\nzorvex,Zorvex\n")
    address = curating.post("/admin/taxonomy/import/upload/", {"files": file, "dry_run": ""}).url
    assert "<progress" in curating.get(address).text

    run_work()
    assert "Apply these changes" in curating.get(address).text
    assert slug_of("Zorvex") is None

    curating.post(address.replace("change", "apply"))
    run_work()
    assert slug_of("Zorvex") == "zorvex"


def test_more_rows_take_no_more_queries(curating):
    crowd, parent = people(3), add_skill("Zorvex")
    pages = [f"{SKILLS}{page}" for page in ("?field=invented", "terms/", "corrections/")]
    pages += [f"{SKILLS}hierarchy/?field=invented", f"{SKILLS}{parent.pk}/change/", "/admin/"]
    pages += ["/admin/taxonomy/change/", "/admin/taxonomy/import/"]

    def queries_after_adding(*names):
        for name in names:
            mark_same(crowd[0], add_skill(f"{name} One", broader=["zorvex"]), parent)
            merge(add_skill(f"{name} Two"), parent, crowd[0])
            sight(crowd, name)
            imported({"skills.csv": "slug,name_en\nzorvex,Zorvex\n"})
        return [queries_of(page) for page in pages]

    def queries_of(page):
        assert curating.get(page).status_code == 200
        with CaptureQueriesContext(connection) as queries:
            curating.get(page)
        return len(queries)

    assert queries_after_adding("Quillon") == queries_after_adding("Plimsor", "Brantel")


def test_a_page_left_open_warns_before_it_removes_a_newer_label(curating):
    address = f"{SKILLS}{add_skill('Zorvex').pk}/change/"
    opened = curating.get(address).context["adminform"].form
    edit("zorvex", en=["Zorvex", "Brantel"])
    typed = {**ZORVEX, "en": "Plimsor"}

    warned = curating.post(address, {**typed, "seen": opened["seen"].value()})
    assert "− label (en): Brantel" in warned.text
    assert slug_of("Brantel") == "zorvex"

    curating.post(address, {**typed, "seen": warned.context["adminform"].form["seen"].value()})
    assert entry_of(skill("zorvex")).en == ["Zorvex", "Plimsor"]


def test_a_dry_run_keeps_its_files_for_a_day(curating):
    old, recent = (
        imported({"skills.csv": "slug,name_en\nzorvex,Zorvex\n"}, is_dry_run=True) for _ in "ab"
    )
    Import.objects.filter(pk=old.pk).update(created_at=old.created_at - DRY_RUN_LIFETIME)

    expire_dry_runs()

    assert (old.uploads.count(), recent.uploads.count()) == (0, 1)
    page = curating.post(f"/admin/taxonomy/import/{old.pk}/apply/", follow=True)
    assert "has expired" in page.text


def test_a_filter_with_a_control_character_is_a_bad_request(curating):
    assert curating.get(SKILLS, {"kind__exact": "\0"}).status_code == 400


def test_saving_says_so_and_can_stay_on_the_page(curating):
    page = curating.post(f"{SKILLS}add/", {**ZORVEX, "_continue": ""}, follow=True)

    assert page.context["original"] == skill("zorvex")
    assert "“Zorvex” was saved." in page.text
