import signal

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import launch_chromium
from tests.config.installation import PATIENCE
from tests.end_to_end.person import Person

STORY = "Typed while the database was away."


@pytest.mark.usefixtures("accounts")
def test_what_is_typed_during_an_outage_is_kept_and_saves_afterwards(stack):
    stack.start()
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(base_url=stack.sites[0], locale="en-GB")
        page.set_default_timeout(PATIENCE * 1000)
        ana = Person(page, "ana@example.com")
        ana.sign_up()
        ana.add_job("Requirements: Docker, Python.")
        ana.open_cards("Docker")

        stack.postgres.stop(signal.SIGINT)
        ana.box("Docker").fill(STORY)
        expect(ana.card("Docker").get_by_text("Draft kept in this browser")).to_be_visible()
        ana.card("Docker").get_by_role("button", name="Save answer").click()
        expect(page.locator("#trouble")).to_be_visible()
        assert page.reload().status == 503

        stack.start()
        page.reload()
        expect(ana.box("Docker")).to_have_value(STORY)
        ana.answer("Docker", STORY)
        assert ana.script_errors == []
