import json

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from interviews.cvs.access import current_cv
from interviews.cvs.editing import parts
from interviews.cvs.editing.sections import SECTIONS
from interviews.cvs.editing.sheet import blocks_of
from interviews.cvs.library import add_pasted_cv, copy_cv, roles_by_entry
from tests.scenes import CV_TEXT, HTMX, card_for, interview_for, press

from .reading.resumes import FULL_RESUME, assert_valid


class Tab:
    """A page that was drawn once, and goes on sending the keys that it was drawn with."""

    def __init__(self, client, cv):
        cv.refresh_from_db()
        self.client, self.cv = client, cv
        self.blocks = {block.section.name: block for block in blocks_of(cv.resume)}
        self.seen = parts.fingerprint(cv.resume)

    def post(self, action, **data):
        reply = self.client.post(f"/cv/{self.cv.pk}/{action}/", data)
        self.cv.refresh_from_db()
        return reply

    def save(self, section, index=None, **typed):
        block = self.blocks[section]
        part = block.last if index is None else block.entries[index]
        shown = part.section.form(part.content).initial
        return self.post("edit", section=section, key=part.key, **(shown | typed))

    def arrange(self, section, index, **data):
        key = self.blocks[section].entries[index].key
        return self.post("arrange", section=section, key=key, **data)

    def place(self, *indexes, **data):
        lines = self.blocks["unplaced"].last.keyed_lines
        return self.post("place", line=[lines[index][0] for index in indexes], **data)


@pytest.fixture
def cv(owner):
    return add_pasted_cv(owner, f"{CV_TEXT}\nOther\nCarretilla elevadora\nInglés B2")


@pytest.fixture
def tab(signed_in, cv):
    return lambda shown=cv: Tab(signed_in, shown)


def employers(cv):
    return [entry["name"] for entry in cv.resume["work"]]


def test_saving_every_part_untouched_changes_nothing(tab, owner):
    cv = add_pasted_cv(owner, json.dumps(FULL_RESUME))
    for name, section in SECTIONS.items():
        assert tab(cv).save(name, 0 if section.has_entries else None).status_code == 302

    assert (cv.resume, cv.earlier_resume) == (FULL_RESUME, None)


def test_an_added_skill_covers_a_gap_at_once(tab, cv, owner, signed_in):
    posting = interview_for(owner, "Docker").postings.get()
    assertContains(signed_in.get(f"/jobs/{posting.pk}/"), "0 of 1")

    tab().save("skills", lines="• Docker (advanced)\nDesign: Figma, Canva")

    assert cv.resume["skills"] == [
        {"name": "Docker", "level": "advanced"},
        {"name": "Design", "keywords": ["Figma", "Canva"]},
    ]
    assertContains(signed_in.get(f"/jobs/{posting.pk}/"), "1 of 1")
    assert {"Built the weekly stock report in Excel.", "Inglés B2"} <= set(cv.text.splitlines())


def test_links_are_completed_and_sorted_into_site_and_profiles(tab, cv):
    tab().save("basics", links="linkedin.com/in/ana\nana.dev", location="Lugo, Galicia")

    assert cv.resume["basics"]["url"] == "https://ana.dev"
    assert cv.resume["basics"]["profiles"][0]["network"] == "LinkedIn"
    assert cv.resume["basics"]["location"] == {"city": "Lugo", "region": "Galicia"}


def test_a_new_role_takes_its_place_by_date_once_however_often_it_is_sent(tab, cv):
    page = tab()
    for _ in range(2):
        page.save("work", position="Clerk", name="Nubla", startDate="marzo de 2019")

    assert employers(cv) == ["Orbe", "Nubla", "Almendro"]
    assert str(roles_by_entry(cv)["work", 1]) == "Clerk · Nubla"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"startDate": "long ago"}, "is not one date"),
        ({"endDate": "2019"}, "earlier than the start"),
        ({"summary": "word " * 13_000}, "60,000 characters"),
    ],
)
def test_a_refused_edit_names_the_cause_and_keeps_what_was_typed(tab, cv, typed, message):
    reply = tab().save("work", 0, position="<b>Lead</b>", **typed)

    assertContains(reply, message, status_code=422)
    assertContains(reply, "&lt;b&gt;Lead", status_code=422)
    assert cv.earlier_resume is None


def test_a_corrected_role_keeps_its_stories(tab, cv, owner, signed_in):
    press(signed_in, card_for(interview_for(owner, "Python"), "Python"), "answer", text="A script")
    tab().save("work", 0, position="Stock Lead", name="Orbis", startDate="06/2022")

    answer = owner.answers.get()
    assert answer.latest.where == "Stock Lead · Orbis"
    assert roles_by_entry(cv)["work", 0] == answer.latest.role
    assert owner.roles.count() == 2


def test_a_role_reworded_in_a_copy_is_still_the_originals(tab, cv):
    copy = copy_cv(cv)
    tab(copy).save("work", 0, position="Moza de almacén")

    assert roles_by_entry(cv) == roles_by_entry(copy)


def test_typing_over_a_job_in_a_copy_leaves_the_originals_role_alone(tab, cv):
    tab(copy_cv(cv)).save("work", 0, position="Cook", name="Sol", startDate="2010")

    assert str(roles_by_entry(cv)["work", 0]) == "Warehouse Assistant · Orbe"


def test_a_stale_tab_edits_the_entry_it_showed_though_that_has_moved(tab, cv):
    stale = tab()
    tab().arrange("work", 0, move="down")
    stale.save("work", 0, name="Orbis")

    assert employers(cv) == ["Almendro", "Orbis"]


@pytest.mark.parametrize(("section", "index"), [("work", 0), ("basics", None)])
def test_a_stale_tab_conflicts_over_a_changed_part(tab, cv, section, index):
    stale = tab()
    tab().save(section, index, name="Newer")
    reply = stale.save(section, index, name="Older")

    assertContains(reply, "in another tab", status_code=409)
    assertContains(reply, 'value="Older"', status_code=409)
    assert "Newer" in cv.text
    assert "Older" not in cv.text


def test_a_removal_sent_twice_removes_one_entry_and_can_be_undone(tab, cv):
    before, page = cv.resume, tab()
    assert [page.arrange("work", 0).status_code for _ in range(2)] == [302, 409]
    assert (employers(cv), cv.roles.count()) == (["Almendro"], 1)
    assert page.post("undo", seen=page.seen).status_code == 409

    page.post("undo", seen=tab().seen)
    assert (cv.resume, cv.roles.count()) == (before, 2)


def test_unplaced_lines_go_to_a_section_a_role_or_away(tab, cv):
    tab().place(2, destination="languages")
    tab().place(1, destination=f"work:{tab().blocks['work'].entries[1].key}")
    tab().place(0, remove="yes")

    assert cv.resume["languages"] == [{"language": "Inglés", "fluency": "B2"}]
    assert cv.resume["work"][1]["highlights"][-1] == "Carretilla elevadora"
    assert "meta" not in cv.resume


@pytest.mark.parametrize("destination", SECTIONS)
def test_no_destination_loses_a_line(tab, cv, destination):
    tab().place(1, 2, destination=destination)

    assert all(word in cv.text for word in ("Carretilla elevadora", "Inglés", "B2"))
    assert_valid(cv.resume)


def test_htmx_gets_the_document_alone_and_is_told_to_drop_the_draft(signed_in, cv):
    sent = {"section": "skills", "key": parts.fingerprint([]), "lines": "SQL"}
    reply = signed_in.post(f"/cv/{cv.pk}/edit/", sent, headers=HTMX)

    assertNotContains(reply, "<html")
    assert json.loads(reply["HX-Trigger"]) == {"draft-closed": {"key": f"cv-{cv.pk}-skills"}}


def test_a_person_can_start_without_a_file_and_export_the_result(signed_in, owner, tab):
    assertContains(signed_in.post("/cv/new/", follow=True), "Full name")
    blank = current_cv(owner)
    tab(blank).save("basics", name="Iván Soto")
    export = signed_in.get(f"/cv/{blank.pk}/export/")

    assert export.json() == {"basics": {"name": "Iván Soto"}}
    assert "ivan-soto.json" in export["Content-Disposition"]


def test_a_copy_is_named_and_edited_apart_from_its_original(tab, cv, owner):
    for _ in range(2):
        tab().post("copy")
    copy = current_cv(owner)
    tab(copy).post("rename", name="For shops")
    tab(copy).arrange("work", 0)

    assert [str(row) for row in owner.cvs.all()] == ["For shops", "Pasted text"]
    assert employers(tab().cv) == ["Orbe", "Almendro"]
