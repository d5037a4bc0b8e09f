import pytest

from skillmemory.answers import forget
from skillmemory.models import Revision
from skillmemory.recall import answers_named, current_answers, history_of
from skillmemory.relinking import relink
from skillmemory.taxonomy import succession
from skillmemory.taxonomy.corrections import mark_different, mark_same
from skillmemory.taxonomy.curation.merging import merge, unmerge
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.loading import load_entries
from skillmemory.taxonomy.models import Skill
from skillmemory.taxonomy.news import news_for
from skillmemory.work.models import Queue, Work
from tests.conftest import client_for
from tests.curating import add_skill, edit, entry, skill
from tests.scenes import known, run_work


@pytest.fixture(autouse=True)
def skills(db):
    add_skill("Zorvex", "ZVX Suite")
    add_skill("Quillon")


def memory(owner):
    run_work()
    return {answer.skill.name: answer.latest.text for answer in current_answers(owner)}


def recalled(owner, wording):
    run_work()
    return [answer.latest.text for answer in answers_named(owner, wording)]


def test_a_change_is_spread_on_the_batch_queue(owner):
    add_skill("Plimsor")

    assert list(Work.objects.values_list("queue", flat=True)) == [Queue.BATCH]


def test_a_merge_keeps_both_texts_and_an_undo_returns_each(owner, outsider):
    known(owner, "Zorvex", "Older.")
    newer = known(owner, "Quillon", "Newer.")
    known(outsider, "Quillon", "Theirs.")

    merge(skill("quillon"), skill("zorvex"), None)
    assert memory(owner) == {"Zorvex": "Newer."}
    assert [revision.text for revision in history_of(newer)] == ["Newer.", "Older."]
    assert memory(outsider) == {"Zorvex": "Theirs."}

    unmerge(skill("quillon"), None)
    assert memory(owner) == {"Zorvex": "Older.", "Quillon": "Newer."}


def test_an_undo_returns_an_answer_whose_wording_is_no_label(owner):
    answer = known(owner, "Quillon", "Daily.")
    owner.answers.filter(pk=answer.pk).update(wording="Quillon dashboards at scale")
    merge(skill("quillon"), skill("zorvex"), None)
    assert memory(owner) == {"Zorvex": "Daily."}

    unmerge(skill("quillon"), None)
    assert memory(owner) == {"Quillon": "Daily."}


def test_a_chain_of_merges_shows_every_text_and_forgets_them_all(owner):
    add_skill("Plimsor")
    for name in ("Zorvex", "Quillon", "Plimsor"):
        newest = known(owner, name, f"About {name}.")
    merge(skill("zorvex"), skill("quillon"), None)
    run_work()
    merge(skill("quillon"), skill("plimsor"), None)
    run_work()
    assert history_of(newest).count() == 3

    forget(newest)
    assert not Revision.objects.filter(answer__owner=owner).exists()


def test_an_own_skill_is_linked_when_a_curator_adds_it(owner):
    known(owner, "Plimsor", "Daily.")

    add_skill("Plimsor Desk", "Plimsor", es=["Mesa Brantel"])

    assert recalled(owner, "Mesa Brantel") == ["Daily."]
    assert not Skill.objects.filter(owner=owner).exists()


def test_removing_a_wrong_label_parts_the_answers_that_it_joined(owner):
    known(owner, "Plimsor", "Mine.")
    known(owner, "Quillon", "Other.")
    edit("quillon", en=["Quillon", "Plimsor"])
    assert memory(owner) == {"Quillon": "Other."}

    edit("quillon", en=["Quillon"])
    assert memory(owner) == {"Quillon": "Other.", "Plimsor": "Mine."}


def test_same_skill_holds_through_a_merge_and_its_undo(owner):
    plimsor = add_skill("Plimsor")
    mark_same(owner, skill("zorvex"), known(owner, "Quillon", "Daily.").skill)

    merge(skill("quillon"), plimsor, None)
    assert recalled(owner, "ZVX Suite") == ["Daily."]
    unmerge(skill("quillon"), None)
    assert (recalled(owner, "ZVX Suite"), recalled(owner, "Plimsor")) == (["Daily."], [])


def test_same_skill_holds_when_its_own_wording_becomes_shared(owner):
    mark_same(owner, skill("zorvex"), known(owner, "Plimsor", "Daily.").skill)

    add_skill("Plimsor")

    assert recalled(owner, "Zorvex") == ["Daily."]


def test_not_the_same_skill_holds_through_a_merge(owner):
    zorvex = known(owner, "Zorvex", "One.").skill
    mark_different(owner, "ZVX Suite", zorvex.pk, zorvex)
    known(owner, "ZVX Suite", "Another.")

    merge(zorvex, skill("quillon"), None)

    assert memory(owner) == {"Quillon": "One.", "ZVX Suite": "Another."}


def test_a_run_that_straddles_two_changes_stores_nothing(owner, monkeypatch):
    zorvex = known(owner, "Zorvex", "One.").skill
    mark_different(owner, "ZVX Suite", zorvex.pk, zorvex)
    known(owner, "ZVX Suite", "Another.")
    merge(zorvex, skill("quillon"), None)

    def survivors_after_an_undo():
        monkeypatch.undo()
        unmerge(zorvex, None)
        return succession.survivors()

    monkeypatch.setattr(succession, "survivors", survivors_after_an_undo)

    assert memory(owner) == {"Zorvex": "One.", "ZVX Suite": "Another."}


def test_an_ambiguous_wording_stays_where_its_posting_put_it(owner):
    edit("zorvex", everyday=["Zorvex"])
    add_skill("Plimsor permit", kind="licence")
    answer = known(owner, "Plimsor permit", "Since 2019.")
    owner.answers.filter(pk=answer.pk).update(wording="Zorvex")

    relink(owner)

    assert memory(owner) == {"Plimsor permit": "Since 2019."}


def test_a_bare_tick_does_not_displace_a_story(owner):
    known(owner, "Zorvex", "A story.")
    known(owner, "Quillon")

    merge(skill("quillon"), skill("zorvex"), None)

    assert memory(owner) == {"Zorvex": "A story."}


def test_a_newer_no_prevails_over_a_story(owner):
    known(owner, "Zorvex", "A story.")
    known(owner, "Quillon", stance="no")

    merge(skill("quillon"), skill("zorvex"), None)

    assert memory(owner) == {"Zorvex": ""}


def test_clearing_a_merged_story_does_not_bring_the_older_one_back(owner):
    known(owner, "Zorvex", "Older.")
    known(owner, "Quillon", "Newer.")
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()
    known(owner, "Zorvex", "")

    add_skill("Plimsor")

    assert memory(owner) == {"Zorvex": ""}


def test_only_the_wordings_that_a_change_can_affect_are_looked_up(owner, monkeypatch):
    known(owner, "Brantel", "One.")
    known(owner, "Reparación de plimsors", "Another.")
    add_skill("Gremal", "Brantel Pro")
    run_work()
    looked_up, find = [], Identifier.find
    monkeypatch.setattr(
        Identifier, "find", lambda self, wording: looked_up.append(wording) or find(self, wording)
    )

    add_skill("Plimsor repair", kind="practice")

    assert memory(owner) == {"Brantel": "One.", "Plimsor repair": "Another."}
    assert looked_up == ["Reparación de plimsors"]


def test_a_change_stays_unread_until_its_skill_has_a_vector(owner):
    run_work()
    plimsor = add_skill("Plimsor")

    relink(owner)
    assert news_for(owner).skill_ids == {plimsor.pk}
    run_work()
    assert news_for(owner).skill_ids == set()


def test_an_upgrade_links_own_wordings_by_meaning(owner):
    known(owner, "Reparación de plimsors", "Daily.")

    load_entries([entry("Plimsor repair", kind="practice")])

    assert memory(owner) == {"Plimsor repair": "Daily."}


def test_a_page_left_open_during_a_merge_keeps_what_was_typed(owner, signed_in, outsider):
    older, newer = known(owner, "Zorvex", "Older."), known(owner, "Quillon", "Newer.")
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    form = {"stance": "yes", "text": "Typed meanwhile.", "base": older.current_id}
    page = signed_in.post(f"/skills/{older.pk}/", form)

    assert (page.status_code, page.context["answer"]) == (409, newer)
    assert "Typed meanwhile." in page.text
    assert client_for(outsider).get(f"/skills/{older.pk}/").status_code == 404


def test_forget_names_the_merged_answer_that_goes_too(owner, signed_in):
    known(owner, "ZVX Suite", "Older.")
    newer = known(owner, "Quillon", "Newer.")
    merge(skill("quillon"), skill("zorvex"), None)
    run_work()

    assert "answered about “ZVX Suite”" in signed_in.get(f"/skills/{newer.pk}/forget/").text
