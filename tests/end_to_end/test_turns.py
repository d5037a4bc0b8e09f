"""One account's exports against a real web server, which has four threads."""

import os
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import httpx2
import psycopg
from django.db import connection
from playwright.sync_api import expect

from accounts.models import User
from accounts.tokens import issue_token
from interviews.cvs.library import add_pasted_cv
from interviews.cvs.models import Upload
from tests.end_to_end.conftest import PATIENCE_SECONDS
from tests.scenes import CV_TEXT, job

ANSWER = {"skill": "Docker", "text": "I ran our images.", "stance": "yes"}


def api_of(site, owner):
    headers = {"Authorization": f"Bearer {issue_token(owner, 'test')}"}
    return httpx2.Client(
        base_url=f"{site}/api/v1", headers=headers, timeout=PATIENCE_SECONDS, trust_env=False
    )


@contextmanager
def twelve_exports(api):
    """None can end inside the block, since a table that only they read is locked."""
    address, name = os.environ["DATABASE_URL"], connection.settings_dict["NAME"]
    with ThreadPoolExecutor(12) as pool, psycopg.connect(address, dbname=name) as keeper:
        keeper.execute(f"LOCK TABLE {Upload._meta.db_table}")
        exports = [pool.submit(api.get, "/export") for _ in range(12)]
        blocked = "SELECT count(*) FROM pg_locks WHERE relation = %s::regclass AND NOT granted"
        # Until the queue is full, or else every thread is taken.
        while len(wait(exports, 0.05).done) < 9:
            if keeper.execute(blocked, [Upload._meta.db_table]).fetchone() == (4,):
                break
        yield exports


def test_twelve_exports_hold_up_nobodys_answer(site, committed_db):
    busy, other = (User.objects.create_user(f"{name}@example.com") for name in ("ana", "bruno"))
    add_pasted_cv(busy, CV_TEXT)
    with api_of(site, busy) as api, api_of(site, other) as others_api:
        others_api.put("/memory/answers", json=ANSWER)  # The server loads its model.
        with twelve_exports(api) as exports:
            assert others_api.put("/memory/answers", json=ANSWER).status_code == 200
            assert api.put("/memory/answers", json=ANSWER).status_code == 200
            upload = api.post("/batches", files={"file": ("jobs.csv", b"a" * 20_000_000)})

        assert (upload.status_code, upload.json()["code"]) == (429, "rate_limited")
        assert sorted(export.result().status_code for export in exports) == [200] * 3 + [429] * 9
        assert [api.get("/export").status_code for _ in range(5)] == [200] * 5


def test_a_page_says_why_a_download_has_to_wait(site, newcomer):
    page = newcomer().page
    owner = User.objects.get()
    add_pasted_cv(owner, CV_TEXT)
    page.goto(f"/jobs/{job(owner, 'Excel').pk}/cv/")

    with api_of(site, owner) as api, twelve_exports(api):
        page.locator("button[name=format][value=pdf]").click()
        expect(page.locator("#trouble")).to_contain_text("uploads or downloads are still under way")
