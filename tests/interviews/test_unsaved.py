"""A draft is never deleted, hidden or left out of a CV without a word."""

import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.lifecycle import start_interview
from interviews.models import Draft
from tests.conftest import client_for
from tests.scenes import CV_TEXT, job, known, open_cards, run_work
from tests.tabs import Tab, typed_in

STORY = "Packaged six services at Orbe"


@pytest.fixture
def posting(owner):
    add_pasted_cv(owner, CV_TEXT)
    return job(owner, "Docker", "Python")


def drafting(client, *postings, stance="yes"):
    interview = open_cards(start_interview(postings[0].owner, postings))
    tab = Tab(client, f"/interviews/{interview.pk}/")
    tab.type(tab.box("Docker"), STORY)
    if stance:
        tab.choose(tab.box("Docker"), stance)
    return tab


def stories(owner):
    return [answer.latest.text for answer in owner.answers.all()]


@pytest.mark.parametrize(("choice", "kept"), [("then delete", [STORY]), ("without saving", [])])
def test_deleting_a_job_first_shows_its_drafts(signed_in, owner, posting, choice, kept):
    tab = drafting(signed_in, posting)
    tab.post(f"/jobs/{posting.pk}/delete/")
    assert (STORY in tab.text, owner.postings.count()) == (True, 1)

    tab.press(choice)
    assert (stories(owner), owner.postings.count()) == (kept, 0)


def test_deleting_shows_the_words_kept_for_that_job(signed_in, owner, posting):
    known(owner, "Docker", "In general")
    tab = drafting(signed_in, posting)
    tab.press("Only for this job")
    tab.post(f"/jobs/{posting.pk}/delete/")

    assert (STORY in tab.text, owner.postings.count()) == (True, 1)


def test_an_edit_of_the_words_for_one_job_is_saved_for_that_job(signed_in, owner, posting):
    known(owner, "Docker", "In general")
    tab = drafting(signed_in, posting)
    tab.press("Only for this job")
    tab.type(tab.box("Docker"), "Packaged seven services at Orbe")
    tab.press("Build my CV for this job")
    tab.press("Save and continue")

    assert (stories(owner), "Packaged seven services" in tab.text) == (["In general"], True)


def test_leave_to_delete_does_not_cover_what_was_typed_since(signed_in, owner, posting):
    typing, deleting = drafting(signed_in, posting), Tab(signed_in, "/jobs/")
    deleting.post(f"/jobs/{posting.pk}/delete/")
    typing.type(typing.box("Python"), "Typed since")
    deleting.press("without saving")

    assert ("Typed since" in deleting.text, owner.postings.count()) == (True, 1)


def test_a_draft_with_no_choice_is_not_saved_as_a_yes_on_the_way_out(signed_in, owner, posting):
    tab = drafting(signed_in, posting, stance=None)
    tab.post(f"/jobs/{posting.pk}/delete/")
    tab.press("then delete")
    assert (stories(owner), owner.postings.count()) == ([], 1)

    tab.page.xpath("//input[@value='learning']")[0].checked = True
    tab.press("then delete")
    assert (owner.answers.get().latest.stance, owner.postings.count()) == ("learning", 0)


@pytest.mark.parametrize("is_for_two", [False, True])
@pytest.mark.parametrize("saves", [False, True])
def test_building_cvs_first_offers_to_save(signed_in, owner, posting, is_for_two, saves):
    tab = drafting(signed_in, posting, *([job(owner, "Docker")] if is_for_two else []))
    tab.press("Build all the CVs" if is_for_two else "Build my CV for this job")
    assert "A CV only uses what you have saved" in tab.text

    tab.press("Save and continue" if saves else "Continue without saving")
    assert stories(owner) == ([STORY] if saves else [])
    assert ("left out" in tab.text) != saves
    assert owner.bundles.count() == is_for_two


def test_a_draft_whose_skill_is_edited_out_of_the_job_can_still_be_saved(signed_in, owner, posting):
    tab, edit = drafting(signed_in, posting), f"/jobs/{posting.pk}/edit/"
    assert "not saved yet" in Tab(signed_in, edit).text
    signed_in.post(edit, {"title": posting.title, "text": "Requirements:\n- Python"})
    run_work()

    tab.reload()
    assert typed_in(tab.box("Docker")) == STORY
    tab.press("Save answer", within="Docker")
    assert (stories(owner), "No longer asked" in tab.text) == ([STORY], False)


def test_an_outsider_is_shown_no_drafts(signed_in, outsider, posting):
    drafting(signed_in, posting)
    theirs, client = job(outsider, "Docker"), client_for(outsider)

    assert client.post("/cv-bundles/", {"posting": posting.pk}).status_code == 404
    assert client.post(f"/jobs/{theirs.pk}/delete/").status_code == 302
    assert Draft.objects.get().text == STORY
