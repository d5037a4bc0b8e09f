from datetime import UTC, datetime

from django.urls import reverse
from playwright.sync_api import expect

from accounts.models import User
from skillmemory.models import Episode
from tests.scenes import known


def test_the_timeline_follows_the_browsers_clock(newcomer):
    person = newcomer(timezone_id="America/Mexico_City")
    owner = User.objects.get(email=person.email)
    known(owner, "SQL", "Wrote reports")
    Episode.objects.filter(owner=owner).update(created_at=datetime(2025, 3, 10, 5, 30, tzinfo=UTC))

    person.page.goto(reverse("timeline"))

    expect(person.page.locator("#timeline time")).to_have_text(["9 Mar 2025", "23:30"])
