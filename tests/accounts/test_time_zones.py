from datetime import UTC, datetime

import pytest
from django.urls import reverse
from django.utils import timezone

from interviews.interviewer.models import Allowance
from skillmemory.models import Episode, Revision
from tests.scenes import interview_for, job, known

# In Mexico City, these are 23:30 on the 9th and 00:30 on the 10th.
LATE, EARLY = (datetime(2025, 3, 10, hour, 30, tzinfo=UTC) for hour in (5, 6))
LABEL = "Dates and times are in the time zone UTC"


@pytest.fixture
def in_mexico(signed_in):
    signed_in.cookies["time_zone"] = "America/Mexico_City"
    return signed_in


def said_at(owner, skill, moment):
    answer = known(owner, skill, f"Used {skill} daily")
    owner.answers.filter(pk=answer.pk).update(created_at=moment, updated_at=moment)
    Revision.objects.filter(answer=answer).update(created_at=moment)
    Episode.objects.filter(revision__answer=answer).update(created_at=moment)
    return answer


def test_the_timeline_has_the_persons_own_hours_and_days(owner, in_mexico):
    said_at(owner, "SQL", LATE)
    said_at(owner, "Git", EARLY)

    page = in_mexico.get(reverse("timeline")).text

    parts = ["10 Mar 2025", ">00:30<", "Used Git", "9 Mar 2025", ">23:30<", "Used SQL"]
    assert [part for part in parts if part not in page] == []
    assert sorted(parts, key=page.index) == parts
    assert "Dates and times are in" not in page


def test_an_answer_is_dated_by_the_persons_own_day(owner, in_mexico):
    answer = said_at(owner, "SQL", LATE)
    assert "9 Mar 2025, 23:30" in in_mexico.get(reverse("skill", args=[answer.pk])).text

    owner.answers.update(updated_at=EARLY)
    page = in_mexico.get(reverse("interview", args=[interview_for(owner, "SQL").pk])).text
    assert "on 9 Mar 2025" in page
    assert "edited on 10 Mar 2025" in page


def test_the_tracker_and_its_file_have_the_persons_own_day(owner, in_mexico):
    job(owner, "SQL")
    owner.postings.update(created_at=LATE)

    assert "9 Mar 2025" in in_mexico.get(reverse("tracker")).text
    assert b"2025-03-09" in b"".join(in_mexico.get(reverse("export_tracker")).streaming_content)


@pytest.mark.parametrize("sent", [None, "", "Mars/Olympus", "America", "../UTC", "x" * 300])
def test_without_a_known_zone_the_servers_is_used_and_named(owner, signed_in, sent):
    said_at(owner, "SQL", LATE)
    if sent is not None:
        signed_in.cookies["time_zone"] = sent

    page = signed_in.get(reverse("timeline")).text

    assert ">05:30<" in page
    assert LABEL in page


def test_a_zone_lasts_only_for_its_request(in_mexico):
    in_mexico.get(reverse("timeline"))
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_another_zone_does_not_renew_the_days_allowance(owner, zone):
    allowance = Allowance(owner=owner, requests=3)
    with timezone.override(zone):
        assert allowance.used_today == 3
