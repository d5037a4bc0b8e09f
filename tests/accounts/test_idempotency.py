import pytest

from tests.exchange.test_api import Api
from tests.interviews.batches.uploading import numbered


def upload(api, headers):
    return api.client.post("/api/v1/batches", {"file": numbered(1)}, headers=headers)


def start_interview(api, headers):
    body = {"posting_ids": [api("post", "/postings", text="Requirements: SQL.")["id"]]}
    return api.client.post("/api/v1/interviews", body, "application/json", headers=headers)


@pytest.mark.parametrize("create", [upload, start_interview])
def test_only_the_same_person_with_the_same_key_gets_the_same_thing(owner, outsider, create):
    def made(person, key):
        return create(Api(person), {"Idempotency-Key": key} if key else {}).json()["id"]

    first = made(owner, "one")
    others = [made(owner, "two"), made(owner, ""), made(owner, ""), made(outsider, "one")]

    assert made(owner, "one") == first
    assert len({first, *others}) == 5


def test_a_key_whose_batch_was_removed_makes_another(owner):
    upload(Api(owner), {"Idempotency-Key": "one"})
    owner.batches.all().delete()

    assert upload(Api(owner), {"Idempotency-Key": "one"}).json()["id"] == owner.batches.get().pk
