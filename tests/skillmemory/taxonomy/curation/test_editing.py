import pytest

from accounts.refusals import Refusal
from skillmemory.taxonomy.catalogue import current_lexicon, current_version
from skillmemory.taxonomy.curation.editing import save_entries
from skillmemory.taxonomy.curation.hierarchy import tree
from skillmemory.taxonomy.curation.merging import merge, unmerge
from skillmemory.taxonomy.models import Change
from tests.curating import add_skill, edit, entry, skill, slug_of


@pytest.fixture(autouse=True)
def family(db):
    save_entries([entry("Zorvex", "ZVX Suite"), entry("Quillon", broader=["zorvex"])], None)


def test_an_edit_reaches_the_lexicon_and_the_audit_log():
    edit("zorvex", en=["Zorvex", "Plimsor"])

    assert (slug_of("Plimsor"), slug_of("ZVX Suite")) == ("zorvex", None)
    assert Change.objects.first().detail == "− label (en): ZVX Suite\n+ label (en): Plimsor"


def test_saving_no_difference_publishes_nothing():
    version = current_version()

    assert save_entries([entry("Zorvex", "ZVX Suite")], None) == []
    assert current_version() == version


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"es": ["Zorvex", "QUILLÓN"]}, "already names “quillon”"),
        ({"implies": ["quillon"]}, "circle"),
        ({"related": ["zorvex"]}, "itself"),
        ({"related": ["nowhere"]}, "No skill has the slug"),
        ({"en": ["Zorvex", "???"]}, "needs a word"),
        ({"en": ["Zorvex", "x" * 121]}, "120 characters"),
        ({"kind": "gadget"}, "not a kind of skill"),
    ],
)
def test_a_bad_edit_is_refused(changes, message):
    with pytest.raises(Refusal, match=message):
        edit("zorvex", **changes)


def test_a_label_can_move_between_skills_that_are_saved_together():
    save_entries([entry("Quillon", "ZVX Suite"), entry("Zorvex")], None)

    assert slug_of("ZVX Suite") == "quillon"


def test_a_merge_carries_labels_and_links_and_an_undo_returns_them():
    plimsor = add_skill("Plimsor")

    merge(skill("zorvex"), plimsor, None)
    assert slug_of("ZVX Suite") == "plimsor"
    assert current_lexicon().find("Quillon").concept.links["broader"] == [plimsor.pk]

    unmerge(skill("zorvex"), None)
    assert slug_of("ZVX Suite") == "zorvex"
    assert current_lexicon().find("Quillon").concept.links["broader"] == [skill("zorvex").pk]


def test_two_skills_cannot_be_merged_into_each_other():
    merge(skill("zorvex"), skill("quillon"), None)

    with pytest.raises(Refusal, match="already been merged"):
        merge(skill("quillon"), skill("zorvex"), None)


def test_the_tree_shows_a_loop_that_a_merge_closed():
    merge(add_skill("Plimsor", broader=["quillon"]), skill("zorvex"), None)

    (root,) = tree("invented")
    assert {root.skill.slug, root.branches[0].skill.slug} == {"zorvex", "quillon"}
