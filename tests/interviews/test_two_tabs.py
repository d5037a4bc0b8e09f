"""A choice is the person's own, and no tab overwrites what another has written."""

import pytest

from accounts.tokens import issue_token
from interviews.cvs.library import add_pasted_cv
from interviews.models import Draft, FollowUp
from skillmemory.answers import forget
from tests.scenes import CV_TEXT, card_for, interview_for, known, open_cards, tell
from tests.tabs import Tab, stance_in, typed_in


@pytest.fixture
def tabs(signed_in, owner):
    """Call it for two tabs on a new interview, with a card open for each gap."""

    def open_two(*skills):
        url = f"/interviews/{open_cards(interview_for(owner, *skills)).pk}/"
        return Tab(signed_in, url), Tab(signed_in, url)

    return open_two


def said(owner):
    return {a.wording: (a.latest.stance, a.latest.text) for a in owner.answers.all()}


def test_each_card_keeps_its_choice_when_another_is_saved_and_over_a_reload(tabs, owner):
    tab, _ = tabs("Docker", "Python")
    tab.choose(tab.box("Docker"), "no")
    tab.choose(tab.box("Python"), "learning")
    tab.press("Save answer", within="Docker")
    assert stance_in(tab.box("Python")) == "learning"

    tab.reload()
    tab.press("Save answer", within="Python")
    assert said(owner) == {"Docker": ("no", ""), "Python": ("learning", "")}


def test_typing_in_another_tab_does_not_undo_a_choice(tabs):
    a, b = tabs("Docker")
    a.choose(a.box("Docker"), "learning")
    b.type(b.box("Docker"), "Doing a course")
    a.reload()

    assert stance_in(a.box("Docker")) == "learning"


@pytest.mark.parametrize("typed", ["", "Only watched a colleague"])
def test_a_yes_that_was_already_checked_does_not_undo_another_tabs_no(tabs, owner, typed):
    known(owner, "Docker", "Old")
    a, b = tabs("Docker")
    a.choose(a.box("Docker"), "no")
    a.type(a.box("Docker"), typed or "Old")
    b.press("Confirm")
    assert (stance_in(b.box("Docker")), said(owner)) == ("no", {"Docker": ("yes", "Old")})

    if typed:
        b.press("Use that text")
    b.press("Confirm")
    assert said(owner) == {"Docker": ("no", typed or "Old")}


def test_words_typed_during_a_tick_do_not_undo_it(tabs, owner):
    tab, _ = tabs("Docker", "Python", "Terraform", "Kubernetes")
    before = tab.box("Docker")
    tab.choose(before, "yes")
    tab.click(tab.page.xpath("//*[@aria-label='Docker']//button[@value='learning']")[0])
    tab.type(before, "Doing a course")

    assert Draft.objects.values_list("stance", "text").get() == ("learning", "Doing a course")


def test_the_other_tabs_text_is_shown_whole_however_often_save_is_pressed(tabs):
    a, b = tabs("Docker")
    a.type(a.box("Docker"), "Intro")
    b.reload()
    a.type(a.box("Docker"), "Intro\n\nMore")
    for _ in range(2):
        b.press("Save answer")

    assert Draft.objects.get().displaced_text == "Intro\n\nMore"


def test_forgetting_a_borrowed_story_leaves_the_other_tabs_own_words(tabs, owner):
    source = known(owner, "Tableau", "Built a dashboard.")
    a, b = tabs("Power BI")
    a.press("Start from this")
    b.type(b.box("Power BI"), "Wholly my own words")
    forget(source)

    assert Draft.objects.values_list("text", "displaced_text").get() == ("Wholly my own words", "")


def test_a_letter_typed_and_deleted_is_no_draft(tabs, owner):
    add_pasted_cv(owner, CV_TEXT)
    known(owner, "Docker")
    tab, _ = tabs("Docker")
    for text in ("a", ""):
        tab.type(tab.box("Docker"), text)

    assert not Draft.objects.exists()


def test_the_api_replaces_the_words_for_one_job_and_leaves_them_as_a_draft(tabs, owner):
    known(owner, "Docker", "Old")
    tab, _ = tabs("Docker")
    tab.type(tab.box("Docker"), "For this job")
    tab.press("Only for this job")
    tell(owner.interviews.get(), "Docker", "From a script")

    card = card_for(owner.interviews.get(), "Docker")
    assert (card.story, card.draft.text) == ("From a script", "For this job")


def test_a_level_chosen_on_the_card_moves_a_no(tabs, owner):
    known(owner, "Tableau", stance="no")
    tab, _ = tabs("Tableau")
    tab.press("Ask me again")
    tab.press("Add a story")
    tab.box("Tableau").inputs["level"].value = "advanced"
    tab.choose(tab.box("Tableau"), "no")
    tab.press("Save answer")

    assert owner.answers.get().latest.level == "advanced"


def test_a_story_with_no_choice_is_kept_and_is_not_a_yes(tabs, owner):
    tab, _ = tabs("Docker")
    tab.type(tab.box("Docker"), "Never touched it", autosaves=False)
    tab.press("Save answer")

    assert said(owner) == {}
    assert "choose whether you have this skill" in tab.text
    assert typed_in(tab.box("Docker")) == "Never touched it"


def test_a_reopened_card_and_a_new_skill_start_with_no_choice(tabs, owner, signed_in):
    known(owner, "SAP", stance="no")
    tab, _ = tabs("SAP")
    tab.press("Ask me again")
    tab.press("Add a story")

    assert stance_in(tab.box("SAP")) is None
    assert not Tab(signed_in, "/skills/new/").page.xpath("//input[@checked]")


def test_starting_from_another_story_does_not_change_the_choice(tabs, owner):
    known(owner, "Tableau", "Built a dashboard.")
    tab, _ = tabs("Power BI")
    tab.choose(tab.box("Power BI"), "learning")
    tab.press("Start from this")

    assert stance_in(tab.box("Power BI")) == "learning"


@pytest.mark.parametrize("is_only_for_this_job", [False, True])
@pytest.mark.parametrize(
    ("choice", "saved"),
    [("Keep both", "Old\n\nFrom A"), ("Use that text", "From A"), ("Keep the one", "Old")],
)
def test_confirming_in_a_stale_tab_shows_both_texts_to_choose_from(
    tabs, owner, is_only_for_this_job, choice, saved
):
    known(owner, "Docker", "Old")
    a, b = tabs("Docker")
    a.type(a.box("Docker"), "From A")
    if is_only_for_this_job:
        a.press("Only for this job")

    for _ in range(2):
        b.press("Confirm")
        assert ("From A" in b.text, typed_in(b.box("Docker"))) == (True, "Old")
    b.press(choice)
    b.press("Confirm")
    assert said(owner) == {"Docker": ("yes", saved)}
    assert not Draft.objects.exists()


def test_typing_and_saving_at_once_does_not_pass_over_the_other_tabs_draft(tabs, owner):
    a, b = tabs("Docker")
    a.type(a.box("Docker"), "From A")
    b.choose(b.box("Docker"), "yes")
    b.type(b.box("Docker"), "From B")
    b.press("Save answer")

    assert ("From A" in b.text, "From B" in b.text, said(owner)) == (True, True, {})


def test_a_tab_that_goes_on_typing_is_not_shown_its_own_earlier_words(tabs):
    a, b = tabs("Docker")
    for tab, text in ((a, "First try"), (b, "From B"), (a, "Second try")):
        tab.type(tab.box("Docker"), text)

    assert Draft.objects.values_list("text", "displaced_text").get() == ("Second try", "From B")


def test_discarding_takes_only_what_the_tab_has_seen(tabs):
    a, b = tabs("Docker")
    a.type(a.box("Docker"), "Seen")
    b.reload()
    a.type(a.box("Docker"), "Seen, and much more")
    b.press("Discard draft")

    assert typed_in(b.box("Docker")) == "Seen, and much more"
    b.press("Discard draft")
    assert not Draft.objects.exists()


def test_confirm_all_does_not_store_a_choice_that_the_tab_never_showed(tabs, owner):
    for skill in ("Docker", "Python"):
        known(owner, skill, "Old")
    a, b = tabs("Docker", "Python")
    a.choose(a.box("Docker"), "no")
    b.press("Confirm all")

    assert said(owner)["Docker"] == ("yes", "Old")
    assert stance_in(b.box("Docker")) == "no"


def test_a_follow_ups_reply_is_not_overwritten_from_another_tab(tabs, owner):
    a, b = tabs("Docker")
    tell(owner.interviews.get(), "Docker", "I used it.")
    a.reload(), b.reload()
    a.type(a.box("Docker"), "From A")
    b.type(b.box("Docker"), "From B", autosaves=False)
    b.press("Add to my answer")
    assert FollowUp.objects.values_list("text", "displaced_text").get() == ("From B", "From A")

    b.press("Keep both")
    b.press("Add to my answer")
    assert said(owner) == {"Docker": ("yes", "I used it. From B\n\nFrom A")}


def test_the_api_leaves_a_draft_that_it_has_not_seen(tabs, owner, client):
    tab, _ = tabs("Docker")
    tab.type(tab.box("Docker"), "Typed on the page")
    client.put(
        f"/api/v1/questions/{Draft.objects.get().pk}/answer",
        {"stance": "yes", "text": "From a script"},
        "application/json",
        headers={"Authorization": f"Bearer {issue_token(owner, 'script')}"},
    )
    tab.reload()
    assert typed_in(tab.box("Docker")) == "Typed on the page"


def test_sharing_a_story_does_not_overwrite_a_no_from_another_tab(tabs, owner):
    tab, _ = tabs("Docker", "Python")
    tell(owner.interviews.get(), "Docker", "I moved our Python services to Docker.")
    tab.reload()
    tell(owner.interviews.get(), "Python", stance="no")
    tab.press("Use this story for them")

    assert said(owner)["Python"] == ("no", "")


@pytest.mark.parametrize("first", ["learning", "no"])
@pytest.mark.parametrize("then", ["learning", "no"])
@pytest.mark.parametrize("slips", [False, True])
def test_answering_for_a_higher_level_leaves_the_lower_answered(tabs, owner, first, then, slips):
    known(owner, "Tableau", "One evening class.", stance=first)
    tab, _ = tabs("Advanced Tableau")
    tab.press("Ask me again")
    tab.press("Add a story")
    for stance in ("yes", then) if slips else (then,):
        tab.choose(tab.box("Tableau (advanced)"), stance)
        tab.press("Save answer")

    plain, advanced = (
        card_for(interview_for(owner, wording), "Tableau")
        for wording in ("Tableau", "Advanced Tableau")
    )
    assert (plain.step, plain.enquiry.lead.stance) == ("declined", first)
    assert (plain.story, advanced.enquiry.lead.stance) == ("One evening class.", then)


def test_the_level_of_a_no_can_be_corrected_in_my_skills(signed_in, owner):
    answer = known(owner, "English", stance="no")
    form = {"stance": "no", "level": "c1", "base": answer.current_id}
    page = signed_in.post(f"/skills/{answer.pk}/", form, follow=True)

    assert card_for(interview_for(owner, "English B1"), "English").step == "new"
    assert "It will be filled in" not in page.text
    assert "no CV will claim it" in page.text
