from dataclasses import replace

import pytest
from django.urls import reverse

from skillmemory.taxonomy.bundle import OccupationEntry, read_bundle, read_occupations
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.curation.entries import entry_of
from skillmemory.taxonomy.curation.merging import merge
from skillmemory.taxonomy.curation.occupations import occupation_entries, save_occupations
from skillmemory.taxonomy.loading import load_entries, load_occupations
from skillmemory.taxonomy.models import Change, Occupation
from skillmemory.taxonomy.news import news_for
from skillmemory.taxonomy.occupations import occupations_in
from tests.conftest import client_for
from tests.curating import add_skill, edit, imported, make_curator, skill

pytestmark = pytest.mark.django_db

ADD = reverse("admin:taxonomy_occupation_add")
SHEET = """slug,kind,name_en,name_es,topic,deeds_es,main,often
zorvexer,occupation,Zorvexer,Zorvexista,,,zorvex,quillon
zorvex,practice,Zorvex,Zórvex,quillon,(afinar|templar) plimsores; brantel,,
quillon,practice,Quillon,Quillón,,,,
"""


def shares_of(title):
    lexicon = current_lexicon()
    (occupation,) = occupations_in(lexicon, title)
    return {lexicon.concepts[pk].slug: share for pk, share in occupation.shares.items()}


def test_a_curator_adds_an_occupation_and_a_stale_page_warns_first(owner):
    curating, zorvex = client_for(make_curator()), add_skill("Zorvex")
    fields = {"titles_en": "Zorvexer", "titles_es": "Zorvexista", "main": [zorvex.pk]}
    assert curating.post(ADD, fields).status_code == 302
    assert shares_of("Zorvexistas") == {"zorvex": "main"}

    page = reverse("admin:taxonomy_occupation_change", args=[Occupation.objects.latest("pk").pk])
    seen = curating.get(page).context["adminform"].form.initial["seen"]
    curating.post(page, fields | {"titles_en": "Zorvexer\nPlimsor", "seen": seen})

    assert "changed after you opened it" in curating.post(page, fields | {"seen": seen}).text
    assert shares_of("Plimsor") == {"zorvex": "main"}
    assert "+ job title (en): Plimsor" in Change.objects.first().detail
    assert not news_for(owner).is_sweeping


def test_only_curators_edit_occupations(owner):
    client_for(owner).post(ADD, {"titles_en": "Zorvexer", "titles_es": "Zorvexista"})
    assert "zorvexer" not in occupation_entries()


def test_an_occupation_needs_a_title_in_each_language():
    reply = client_for(make_curator()).post(ADD, {"titles_en": "Zorvexer"})
    assert "a title in each language" in reply.text


def test_a_sheet_carries_occupations_deeds_and_topics():
    assert imported({"taxonomy.csv": SHEET}).status == "done"

    lexicon, ids = current_lexicon(), {skill("zorvex").pk, skill("quillon").pk}
    assert shares_of("Zorvexer") == {"zorvex": "main", "quillon": "often"}
    assert lexicon.topic_of(skill("quillon").pk) == ids
    assert lexicon.concepts[skill("zorvex").pk].deeds["es"] == "(afinar|templar) plimsores; brantel"


@pytest.mark.parametrize(
    ("wrong", "right", "complaint"),
    [("zorvex,quillon\n", "zorvex,missing\n", "missing"), ("templar)", "templar", "(a|b)")],
)
def test_a_bad_cell_is_named_and_nothing_is_stored(wrong, right, complaint):
    job = imported({"taxonomy.csv": SHEET.replace(wrong, right)})

    assert (job.status, complaint in job.details) == ("failed", True)
    assert "zorvexer" not in occupation_entries()


def test_a_merged_skill_hands_its_deeds_and_its_share_to_the_survivor():
    imported({"taxonomy.csv": SHEET})
    merge(skill("zorvex"), skill("quillon"), None)

    assert shares_of("Zorvexer") == {"quillon": "main"}
    assert "brantel" in current_lexicon().concepts[skill("quillon").pk].deeds["es"]


def test_an_upgrade_keeps_what_curators_wrote_and_replaces_the_rest():
    edited, upgraded, dropped = read_occupations()[:3]
    save_occupations([replace(edited, en=["Zorvexer"])], None)
    edit("cooking", deeds_en="plimsor")
    edit("baking", en=[*entry_of(skill("baking")).en, "Brantel"])

    load_entries([replace(entry, deeds_en="quillon") for entry in read_bundle()])
    load_occupations([OccupationEntry(e.slug, "", ["New"], ["Nuevo"]) for e in (edited, upgraded)])

    names = {slug: entry.en for slug, entry in occupation_entries().items()}
    assert names == {edited.slug: ["Zorvexer"], upgraded.slug: ["New"]}
    assert dropped.slug not in names
    assert [entry_of(skill(s)).deeds_en for s in ("cooking", "baking")] == ["plimsor", "quillon"]
