import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from accounts.models import User
from interviews.cvs.library import add_pasted_cv
from interviews.drafts import save_draft
from interviews.lifecycle import delete_posting
from interviews.models import Question
from interviews.postings.models import Posting
from skillmemory.models import Answer
from skillmemory.statements import Statement
from tests.end_to_end.person import Person
from tests.scenes import CV_TEXT

TYPED = {"Docker": "First story", "Python": "Second story", "Terraform": "Third story"}


@pytest.fixture
def ana(newcomer):
    ana = newcomer()
    ana.add_job("Requirements: Docker, Python, Terraform.")
    ana.open_cards(*TYPED)
    return ana


def another_tab(person):
    tab = Person(person.page.context.new_page(), person.email)
    tab.page.goto(person.page.url)
    return tab


@pytest.mark.parametrize("lost", ["session", "cookies"])
def test_text_typed_after_the_sign_in_expired_is_back_after_signing_in(ana, lost):
    Session.objects.all().delete() if lost == "session" else ana.page.context.clear_cookies()
    for skill, text in TYPED.items():
        ana.box(skill).fill(text)
    ana.card("Docker").get_by_role("button", name="Save answer").click()
    expect(ana.page.get_by_role("heading", name="Sign in")).to_be_visible()

    ana.sign_in()
    for skill, text in TYPED.items():
        expect(ana.box(skill)).to_have_value(text)
    ana.answer("Docker", TYPED["Docker"])
    assert Answer.objects.count() == 1


def test_a_stale_tab_gets_a_conflict_notice_and_keeps_its_text(ana):
    stale = another_tab(ana)
    ana.answer("Docker", "From the first tab")

    stale.box("Docker").fill("From the second tab")
    stale.choose("Docker", "yes")
    stale.card("Docker").get_by_role("button", name="Save answer").click()
    expect(stale.card("Docker").get_by_role("alert")).to_contain_text("From the first tab")
    expect(stale.box("Docker")).to_have_value("From the second tab")
    assert Answer.objects.get().latest.text == "From the first tab"


def test_a_draft_reaches_the_server_by_itself(ana):
    ana.box("Docker").fill("Half a sent")
    expect(ana.card("Docker").get_by_text("Draft saved")).to_be_visible()

    assert ana.page.evaluate("localStorage.length") == 0
    expect(another_tab(ana).box("Docker")).to_have_value("Half a sent")


def test_signing_out_clears_the_drafts_in_the_browser(ana):
    ana.page.goto("/jobs/new/")
    ana.page.locator("[name=text]").fill("A private posting")
    ana.page.reload()
    expect(ana.page.locator("[name=text]")).to_have_value("A private posting")

    ana.page.goto("/settings/")
    with ana.page.expect_navigation():
        ana.page.get_by_role("button", name="Sign out").click()
    assert ana.page.evaluate("localStorage.length") == 0


@pytest.fixture
def slow_ticks(newcomer):
    """A person whose first tick is answered only when the test calls `release`."""
    ana, held = newcomer(), []
    ana.add_job("Requirements: Docker, Kubernetes, Terraform, Python, French.")
    ana.open_cards("Docker")
    ana.page.route("**/tick/", lambda route: held.append(route), times=1)

    def release():
        while not held:
            ana.page.wait_for_timeout(50)
        held.pop().continue_()

    return ana, release


def tick(person, skill, stance):
    return person.page.get_by_role("group", name=skill).get_by_role("button", name=stance)


def test_a_story_typed_while_its_tick_is_on_the_way_is_kept_and_saves(slow_ticks):
    ana, release = slow_ticks
    tick(ana, "Docker", "Yes").click()
    ana.box("Docker").fill("Typed meanwhile")
    ana.page.wait_for_timeout(1000)  # Longer than the pause before an autosave.
    release()

    expect(tick(ana, "Docker", "Yes")).to_have_attribute("aria-pressed", "true")
    expect(ana.box("Docker")).to_have_value("Typed meanwhile")
    ana.card("Docker").get_by_role("button", name="Save answer").click()
    expect(ana.card("Docker").locator(".story")).to_have_text("Typed meanwhile")


def test_typing_while_a_tick_is_on_the_way_does_not_overwrite_a_draft_from_elsewhere(slow_ticks):
    ana, release = slow_ticks
    save_draft(Question.objects.get(wording="Docker"), Statement("", "Typed elsewhere"), None)
    tick(ana, "Docker", "Yes").click()
    ana.box("Docker").fill("Typed meanwhile")
    release()

    expect(ana.card("Docker").locator(".notice")).to_contain_text("Typed elsewhere")
    expect(ana.box("Docker")).to_have_value("Typed meanwhile")


def test_quick_ticks_all_count_in_their_order(slow_ticks):
    ana, release = slow_ticks
    for skill, stance in [("Docker", "Yes"), ("Docker", "Not yet"), ("French", "Yes")]:
        tick(ana, skill, stance).click()
    release()

    expect(tick(ana, "French", "Yes")).to_have_attribute("aria-pressed", "true")
    expect(tick(ana, "Docker", "Not yet")).to_have_attribute("aria-pressed", "true")


def test_an_abandoned_edit_comes_back_marked_and_can_be_discarded(ana):
    ana.answer("Docker", "Saved words")
    ana.page.goto(f"/skills/{Answer.objects.get().pk}/")
    box = ana.page.locator("[name=text]")
    box.fill("Abandoned words")
    ana.page.reload()

    expect(box).to_have_value("Abandoned words")
    ana.page.get_by_role("button", name="Discard them").click()
    expect(box).to_have_value("Saved words")


def test_a_draft_from_another_tab_is_shown_and_not_overwritten(ana):
    other = another_tab(ana)
    ana.box("Docker").fill("Begun on the phone")
    expect(ana.card("Docker").get_by_text("Draft saved")).to_be_visible()
    ana.box("Docker").fill("Reworded on the phone")
    expect(ana.card("Docker").locator(".preview")).to_contain_text("Reworded on the phone")
    expect(ana.card("Docker").locator(".notice")).to_have_count(0)

    other.box("Docker").fill("Begun again at the desk")
    expect(other.card("Docker").locator(".notice")).to_contain_text("Reworded on the phone")
    expect(other.box("Docker")).to_have_value("Begun again at the desk")


def press(person, skill, button):
    with person.page.expect_response(lambda reply: reply.url.endswith("/answer/")):
        person.card(skill).get_by_role("button", name=button).click()


def test_each_card_keeps_its_choice_and_none_starts_at_yes(ana):
    expect(ana.page.locator("[name=stance]:checked")).to_have_count(0)
    ana.choose("Docker", "no")
    ana.choose("Python", "learning")
    press(ana, "Docker", "Save answer")
    expect(tick(ana, "Docker", "Not yet")).to_have_attribute("aria-pressed", "true")
    expect(ana.stance("Python", "learning")).to_be_checked()

    ana.page.reload()
    press(ana, "Python", "Save answer")
    said = dict(Answer.objects.values_list("wording", "current__stance"))
    assert said == {"Docker": "no", "Python": "learning"}


def test_a_choice_made_after_the_sign_in_expired_is_back_after_signing_in(ana):
    Session.objects.all().delete()
    ana.choose("Docker", "learning")
    ana.page.reload()
    ana.sign_in()
    expect(ana.stance("Docker", "learning")).to_be_checked()


@pytest.mark.parametrize("is_only_for_this_job", [False, True])
def test_confirming_in_another_tab_shows_both_texts(ana, is_only_for_this_job):
    ana.answer("Docker", "Old words")
    ana.add_job("Requirements: Docker, Kubernetes.")
    other = another_tab(ana)
    ana.box("Docker").fill("New words")
    expect(ana.card("Docker").get_by_text("Draft saved")).to_be_visible()
    if is_only_for_this_job:
        press(ana, "Docker", "Only for this job")

    press(other, "Docker", "Confirm")
    expect(other.card("Docker").get_by_text("New words", exact=True)).to_be_visible()
    expect(other.box("Docker")).to_have_value("Old words")
    press(other, "Docker", "Keep both")
    expect(other.box("Docker")).to_have_value("Old words\n\nNew words")
    press(other, "Docker", "Update my answer")
    assert Answer.objects.get().latest.text == "Old words\n\nNew words"


def test_text_kept_in_the_browser_does_not_overwrite_a_draft_from_elsewhere(ana):
    ana.page.route("**/draft/", lambda route: route.abort())
    ana.box("Docker").fill("Typed on the train")
    expect(ana.card("Docker").get_by_text("Draft kept in this browser")).to_be_visible()
    save_draft(Question.objects.get(wording="Docker"), Statement("yes", "Typed at the desk"), None)
    ana.page.reload()
    ana.page.unroute("**/draft/")
    ana.page.reload()

    expect(ana.box("Docker")).to_have_value("Typed on the train")
    expect(ana.card("Docker").locator(".notice")).to_contain_text("Typed at the desk")


@pytest.mark.parametrize("lost", ["session", "cookies"])
@pytest.mark.parametrize("button", ["Finish the interview", "Open the interview"])
def test_signing_in_again_leads_back_to_the_page_of_the_button(ana, lost, button):
    if button == "Open the interview":
        ana.page.locator(".crumbs a").last.click()
    expect(ana.page.get_by_role("button", name=button)).to_be_visible()
    was_at = ana.page.url
    Session.objects.all().delete() if lost == "session" else ana.page.context.clear_cookies()
    ana.page.get_by_role("button", name=button).click()
    expect(ana.page.get_by_role("heading", name="Sign in")).to_be_visible()

    ana.sign_in()
    assert ana.page.url == was_at


def test_words_typed_just_before_building_the_cv_are_not_left_out_unsaid(ana):
    add_pasted_cv(User.objects.get(), CV_TEXT)
    ana.page.reload()
    ana.page.clock.install()
    ana.page.clock.pause_at("2100-01-01")  # The pause before an autosave never ends.
    ana.box("Docker").fill("Typed a moment ago")
    ana.page.get_by_role("button", name="Build my CV for this job").click()

    expect(ana.page.get_by_role("heading", name="not in your memory yet")).to_be_visible()
    expect(ana.card("Docker")).to_contain_text("Typed a moment ago")


def test_saving_in_a_deleted_job_says_so_and_leaves_the_text(ana):
    delete_posting(Posting.objects.get())
    ana.box("Docker").fill("Too late")
    press(ana, "Docker", "Save answer")

    expect(ana.page.locator("#trouble")).to_contain_text("this was deleted")
    expect(ana.box("Docker")).to_have_value("Too late")
