import pytest

from skillmemory.taxonomy.curation.entries import entry_of
from skillmemory.taxonomy.curation.merging import merge
from skillmemory.taxonomy.loading import load_entries
from tests.curating import add_skill, edit, entry, skill, slug_of
from tests.scenes import known, run_work

ZORVEX = entry("Zorvex", "Zorvex Studio", "ZVX Suite", related=["quillon"])
QUILLON = entry("Quillon")


@pytest.fixture(autouse=True)
def first_edition(db):
    load_entries([ZORVEX, QUILLON])


def test_an_upgrade_replaces_what_no_curator_touched():
    newer = entry("Zorvex Cloud", "Zorvex", slug="zorvex", kind="technology", broader=["quillon"])
    load_entries([newer, QUILLON])

    assert entry_of(skill("zorvex")) == entry(
        "Zorvex Cloud",
        "Zorvex",
        slug="zorvex",
        kind="technology",
        broader=["quillon"],
        **{name: [] for name in ("everyday", "related", "implies")},
    )


def test_an_upgrade_keeps_every_kind_of_edit_and_still_brings_its_news():
    labels = ["Zorvex", "Zorvex Studio", "Zorvexia"]
    edit(
        "zorvex", en=labels, es=["Zórvex ES"], everyday=["Zorvex"], related=[], implies=["quillon"]
    )

    newer = entry("Zorvex", "ZVX Suite", "Zorvex Go", kind="technology", related=["quillon"])
    load_entries([newer, QUILLON])

    after = entry_of(skill("zorvex"))
    assert (after.en, after.es) == (["Zorvex", "Zorvexia", "Zorvex Go"], ["Zórvex ES"])
    assert (after.related, after.implies, after.everyday) == ([], ["quillon"], ["Zorvex"])
    assert after.kind == "technology"


def test_a_label_that_a_curator_gave_to_another_skill_stays_there():
    edit("quillon", es=["Quillon", "Plimsor"])

    load_entries([entry("Zorvex", "Plimsor"), QUILLON])

    assert slug_of("Plimsor") == "quillon"


def test_a_merge_and_a_curators_skill_survive_an_upgrade():
    merge(skill("quillon"), skill("zorvex"), None)
    add_skill("Plimsor")

    load_entries([ZORVEX, QUILLON])

    assert (slug_of("Quillon"), slug_of("Plimsor")) == ("zorvex", "plimsor")


def test_a_new_entry_takes_over_its_twin_instead_of_splitting_memory():
    twin = add_skill("Plimsor")

    load_entries([ZORVEX, QUILLON, entry("Plimsor", "Plimsor Desk", slug="plimsor-desk")])

    assert skill("plimsor-desk") == twin
    assert slug_of("Plimsor") == slug_of("Plimsor Desk") == "plimsor-desk"


def test_answers_follow_a_skill_that_the_bundle_folds_into_another(owner):
    answer = known(owner, "Quillon", "Daily.")

    load_entries([entry("Zorvex", "Quillon")])
    run_work()

    answer.refresh_from_db()
    assert answer.skill == skill("zorvex")
