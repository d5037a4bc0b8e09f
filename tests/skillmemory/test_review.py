from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from interviews.consolidation import consolidate
from skillmemory.models import Revision
from tests.conftest import client_for
from tests.scenes import known
from tests.skillmemory.test_timeline import queries_for

URL = "/skills/review/"


@pytest.fixture
def contradiction(owner):
    known(owner, "Docker", "Never had the chance.", "no")
    known(owner, "Python", "I shipped our service with Docker.")
    consolidate(owner)
    return owner.notices.get()


def test_a_contradiction_shows_both_texts_and_is_announced(signed_in, contradiction):
    page = signed_in.get(URL)
    assertContains(page, "Never had the chance.")
    assertContains(page, "I shipped our service with Docker.")
    assertContains(signed_in.get("/skills/"), "One answer may be out of date.")
    assertContains(signed_in.get(f"/skills/{contradiction.story.answer_id}/"), "disagree")


@pytest.mark.parametrize("response", ["still_true", "dismissed"])
def test_a_response_closes_the_notice_and_changes_no_answer(signed_in, contradiction, response):
    before = list(Revision.objects.values())

    page = signed_in.post(f"{URL}{contradiction.pk}/", {"response": response}, follow=True)
    assertContains(page, "Nothing to review")
    assert list(Revision.objects.values()) == before


def test_junk_and_outsiders_leave_a_notice_open(signed_in, outsider, contradiction):
    url, other = f"{URL}{contradiction.pk}/", client_for(outsider)
    assert other.post(url, {"response": "dismissed"}).status_code == 404
    assertNotContains(other.get(URL), "Docker")

    page = signed_in.post(url, {"response": "\0"}, follow=True)
    assertContains(page, "Choose “Still true” or “Dismiss”.")
    assert page.context["to_review"] == 1


def test_old_answers_are_listed_with_no_more_queries(signed_in, owner, contradiction):
    few = queries_for(signed_in, URL)
    owner.answers.update(updated_at=timezone.now() - timedelta(days=400))
    consolidate(owner)

    assertContains(signed_in.get(URL), "Over a year old", count=2)
    assert queries_for(signed_in, URL) == few
