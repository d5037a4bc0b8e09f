import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from skillmemory.models import Answer
from tests.end_to_end.person import Person

TYPED = {"Docker": "First story", "Python": "Second story", "Terraform": "Third story"}


@pytest.fixture
def ana(newcomer):
    ana = newcomer()
    ana.add_job("Requirements: Docker, Python, Terraform.")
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
