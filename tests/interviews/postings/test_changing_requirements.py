import pytest
from django.urls import reverse

from interviews.cvs.library import add_pasted_cv
from interviews.gaps import Status, fits
from interviews.postings.analysis import analyse
from interviews.postings.intake import add_posting


@pytest.fixture
def posting(owner):
    add_pasted_cv(owner, "Ana Gil\n\nSkills\nDocker")
    posting = add_posting(owner, "Requirements:\n- Experience with Docker")
    analyse(posting)
    return posting


def change(client, posting, name):
    url = reverse("change_requirement", args=[posting.requirements.get().pk])
    return client.post(url, {"change": name})


def statuses(posting):
    return [need.status for need in fits(posting.owner, [posting])[0].needs]


@pytest.mark.parametrize(("name", "changed"), [("dismiss", []), ("reject", [Status.GAP])])
def test_a_change_to_a_requirement_can_be_taken_back(signed_in, posting, name, changed):
    assert statuses(posting) == [Status.COVERED]

    change(signed_in, posting, name)
    assert statuses(posting) == changed

    change(signed_in, posting, "restore")
    assert statuses(posting) == [Status.COVERED]


def test_an_aside_counts_once_it_is_asked_about(signed_in, posting):
    posting.requirements.update(is_aside=True)
    assert statuses(posting) == []

    change(signed_in, posting, "ask")
    assert statuses(posting) == [Status.COVERED]
