from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.throttling import TooManyRequests, throttle
from tests.exchange.test_api import Api
from tests.interviews.batches.uploading import file
from tests.scenes import CV_TEXT


def test_a_persons_tokens_share_one_limit_until_the_minute_ends(owner, outsider, settings):
    settings.API_RATE_LIMIT = 2
    first, second = Api(owner), Api(owner)
    first("get", "/cvs")
    second("get", "/cvs")

    reply = first.client.get("/api/v1/cvs")
    assert (reply.status_code, reply.json()["code"]) == (429, "rate_limited")
    assert 1 <= int(reply["Retry-After"]) <= 60
    Api(outsider)("get", "/cvs")

    owner.request_counts.update(resets_at=timezone.now())
    for status in (200, 200, 429):
        first("get", "/cvs", status)


def test_uploads_exports_and_links_have_a_tighter_limit(owner, settings):
    settings.API_COSTLY_RATE_LIMIT = 1
    api = Api(owner)
    assert api.client.post("/api/v1/cvs", {"file": file("cv.txt", CV_TEXT)}).status_code == 200

    api("post", "/cvs", 429)
    api("post", "/batches", 429)
    api("get", "/export", 429)
    api("post", "/postings", 429, url="https://jobs.example/1")
    assert not owner.postings.exists()
    api("post", "/postings", text="Requirements: SQL.")


def test_a_limit_of_zero_is_none(owner, settings):
    settings.API_RATE_LIMIT = 0
    Api(owner)("get", "/cvs")


@pytest.mark.usefixtures("committed_db")
def test_requests_that_arrive_together_are_all_counted(settings):
    settings.API_RATE_LIMIT = 10
    owner = User.objects.create_user("many@example.com")

    def is_let_in(_):
        try:
            throttle(owner)
        except TooManyRequests:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(is_let_in, range(18))) == 10
