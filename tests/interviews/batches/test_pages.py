import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.tokens import issue_token
from skillmemory.tasks import relink_person
from tests.conftest import client_for
from tests.interviews.batches.uploading import UNCLEAR, file, imported, numbered, sheet, wanting
from tests.scenes import run_work


@pytest.fixture
def api(owner):
    return Client(headers={"Authorization": f"Bearer {issue_token(owner, 'test')}"})


def test_the_page_follows_an_upload_to_its_end(signed_in):
    rows = sheet(("<b>Clerk</b>", wanting("SQL")), ("Cook", ""))
    address = signed_in.post("/jobs/uploads/", {"file": [rows, numbered(1, "b.csv")]}).url
    assert "<progress" in signed_in.get(address).text

    run_work()
    page = signed_in.get(address).text

    assert "2 jobs analysed" in page
    assert "<b>Clerk" not in page
    assert "hx-trigger" not in page
    only_empty = signed_in.get(address, {"status": "needs_text"}).text
    assert "Paste the text" in only_empty
    assert "Clerk" not in only_empty


def test_an_upload_with_no_file_is_refused(signed_in):
    reply = signed_in.post("/jobs/uploads/")

    assert (reply.status_code, "Choose at least one file" in reply.text) == (422, True)


def test_unclear_columns_are_previewed_and_chosen(owner, signed_in):
    (unclear,) = imported(owner, file("odd.csv", UNCLEAR)).unclear_files
    address = f"/jobs/uploads/files/{unclear.pk}/"

    assert address in signed_in.get(f"/jobs/uploads/{unclear.batch_id}/").text
    assert "by the old harbour" in signed_in.get(address).text
    assert signed_in.post(address, {"text": "9"}).status_code == 422

    signed_in.post(address, {"text": "2", "title": "0"})
    run_work()

    assert {posting.title for posting in owner.postings.all()} == {"Cook", "Clerk"}


def test_the_list_shows_only_ones_own_uploads(owner, outsider):
    imported(owner, numbered(1, "private.csv"))

    assert "private.csv" in client_for(owner).get("/jobs/uploads/").text
    assert "private.csv" not in client_for(outsider).get("/jobs/uploads/").text


def test_more_uploads_and_rows_cost_no_more_queries(owner, signed_in):
    def queries(rows):
        batch = imported(owner, numbered(rows, f"{rows}.csv")).batch
        with CaptureQueriesContext(connection) as captured:
            signed_in.get("/jobs/uploads/")
            signed_in.get(f"/jobs/uploads/{batch.pk}/")
        return len(captured)

    assert queries(2) == queries(4)


def test_the_api_counts_each_row_once(api):
    rows = sheet(("A", wanting("SQL")), ("A", wanting("SQL")), ("B", ""))
    address = f"/api/v1/batches/{api.post('/api/v1/batches', {'file': rows}).json()['id']}"
    assert api.get(address).json()["status"] == "pending"

    run_work()
    expected = {"status": "done", "total": 3, "analysed": 1, "duplicates": 1, "failed": 1}

    assert api.get(address).json().items() >= expected.items()
    (empty,) = api.get(f"{address}/rows", {"status": "needs_text"}).json()["items"]
    assert empty["source"] == "jobs.csv, row 4"


def test_the_api_never_leaves_a_caller_waiting_on_unclear_columns(api):
    batch_id = api.post("/api/v1/batches", {"file": file("odd.csv", UNCLEAR)}).json()["id"]
    run_work()
    batch = api.get(f"/api/v1/batches/{batch_id}").json()
    assert batch["status"] == "failed"

    address = f"/api/v1/batch-files/{batch['unclear_files'][0]['id']}/columns"
    api.put(address, {"text": "c"}, content_type="application/json")
    run_work()

    assert api.get(f"/api/v1/batches/{batch_id}").json()["analysed"] == 2


def test_the_command_imports_files_and_folders_with_no_worker(owner, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "job.txt").write_text(wanting("Docker"))
    (tmp_path / "odd.csv").write_text(UNCLEAR)
    with pytest.raises(CommandError, match="not clear which column"):
        call_command("import_postings", owner.email, tmp_path / "odd.csv")
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_postings", owner.email, tmp_path / "missing.csv")

    output = io.StringIO()
    call_command("import_postings", owner.email, tmp_path, "--text-column=c", stdout=output)

    assert json.loads(output.getvalue())["analysed"] == owner.postings.count() == 3


def test_the_command_does_not_wait_for_a_worker_to_relink_the_person(owner, tmp_path, monkeypatch):
    pauses = iter(range(50))  # Then it raises, where it would have waited for ever.
    monkeypatch.setattr("time.sleep", lambda seconds: next(pauses))
    relink_person.request(owner.pk, owner)
    (tmp_path / "job.txt").write_text(wanting("Docker"))
    call_command("import_postings", owner.email, tmp_path, stdout=io.StringIO())

    assert owner.postings.get().status == "analysed"
