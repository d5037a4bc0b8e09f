import time

from playwright.sync_api import expect

from skillmemory.graph.models import Link
from tests.end_to_end.conftest import PATIENCE_SECONDS

STORY = "I led a team of six and planned every sprint in Jira."


def wait_for(rows):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not rows.exists():
        assert time.monotonic() < deadline, "The worker never wrote it."
        time.sleep(0.1)


def test_a_leadership_story_that_mentions_jira_is_offered_for_jira(newcomer):
    ana = newcomer()
    ana.add_job("Requirements:\n- Leadership")
    ana.answer("Leadership", STORY)
    wait_for(Link.objects.filter(skill__slug="jira"))

    ana.add_job("Requirements:\n- Jira")
    row = ana.page.get_by_role("listitem").filter(has=ana.row("Jira"))
    expect(row).to_contain_text("Your story on Leadership also shows Jira")
    expect(ana.card("Jira")).to_have_count(0)
    row.get_by_role("button", name="Start from this").click()
    expect(ana.box("Jira")).to_have_value(STORY)
