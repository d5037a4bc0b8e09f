import io
import zipfile

import pytest
from django.apps import apps

from accounts import storage
from accounts.models import RequestCount, Token
from accounts.storage import MEGABYTE, owned_tables, usage_of
from accounts.tokens import issue_token
from exchange.archive.layout import OWNER_PATHS
from interviews.batches import uploads
from interviews.batches.progress import progress_of
from interviews.cvs.library import add_pasted_cv
from interviews.cvs.models import Upload
from interviews.models import Evidence
from interviews.postings.arrivals import Arrival
from interviews.postings.fetching import store_outcome
from interviews.postings.intake import add_posting
from interviews.tailoring.bundles import Contents, build, start_bundle
from interviews.tailoring.rendering import Format
from tests.exchange.test_api import Api
from tests.exchange.test_mcp import POSTING, refusal
from tests.interviews.batches.uploading import file, numbered, statuses
from tests.scenes import CV_TEXT, HTMX, job, known, run_work

NO_ROOM = "There is no room for this: an account can store 1 MB. Nothing was deleted"


@pytest.fixture(autouse=True)
def one_megabyte(settings):
    settings.STORAGE_LIMIT_MB = 1


@pytest.fixture
def cv(owner):
    return add_pasted_cv(owner, CV_TEXT)


@pytest.fixture
def full(owner, cv):
    """Over the cap, with two jobs and an answer. Returns the jobs' ids."""
    known(owner, "SQL", "I wrote the weekly queries.")
    jobs = [job(owner, "Excel", "Docker").pk for _ in range(2)]
    fill(cv)
    return jobs


def fill(cv):
    return Upload.objects.create(cv=cv, content=bytes(MEGABYTE))


def rows():
    """Without those that any request may write: its token, its count and the CV's verdicts."""
    tables = owned_tables().keys() - {Token, RequestCount, Evidence}
    return {model: model.objects.count() for model in tables}


def test_every_table_of_a_persons_data_is_counted():
    staged = ("batches.Piece", "importing.Upload", "importing.Row", "tailoring.BundleEntry")
    personal = {kind.model for kind in OWNER_PATHS} | set(map(apps.get_model, staged))
    assert personal <= owned_tables().keys()


def test_usage_follows_what_its_owner_stores_and_deletes(owner, outsider, cv):
    before, theirs = usage_of(owner).used_bytes, usage_of(outsider)

    upload = fill(cv)
    assert usage_of(owner).used_bytes == before + MEGABYTE + storage.ROW_BYTES
    assert usage_of(outsider) == theirs

    upload.delete()
    assert usage_of(owner).used_bytes == before


def test_an_account_of_many_rows_is_measured_again_only_for_a_file(
    owner, cv, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(storage, "MANY_ROWS", 0)
    before = usage_of(owner)
    fill(cv)

    with django_assert_num_queries(0):
        assert usage_of(owner) == before
    with pytest.raises(storage.StorageFull):
        uploads.start_batch(owner, [numbered(1)])


def test_the_person_sees_their_usage(owner, outsider, signed_in, full, settings):
    page = signed_in.get("/settings/data/").text
    assert "You are using 1.0\xa0MB of 1.0\xa0MB." in page
    assert "Your account is full" in page
    assert Api(owner)("get", "/storage")["used_bytes"] > MEGABYTE

    theirs = Api(outsider)("get", "/storage")
    assert theirs["used_bytes"] < 10_000 < theirs["limit_bytes"] == MEGABYTE

    settings.STORAGE_LIMIT_MB = 0
    assert Api(owner)("get", "/storage")["limit_bytes"] is None
    Api(owner)("post", "/postings", text=POSTING)


def test_the_api_refuses_every_kind_of_bulk_and_changes_nothing(owner, full):
    api = Api(owner)
    tailored = api("post", "/tailored-cvs", posting_id=full[0])["id"]
    before = rows()

    errors = [
        api("post", "/postings", 422, text=POSTING),
        api("post", "/postings", 422, url="https://jobs.example/1"),
        api("post", "/interviews", 422, posting_ids=full),
        api("post", "/cv-bundles", 422, posting_ids=full),
        api("get", f"/tailored-cvs/{tailored}/download", 422),
    ]
    files = {
        "cvs": file("cv.txt", CV_TEXT),
        "batches": numbered(1),
        "imports": file("answers.csv", "skill,answer\nDocker,Daily"),
    }
    errors += [api.client.post(f"/api/v1/{to}", {"file": f}).json() for to, f in files.items()]

    assert {error["code"] for error in errors} == {"storage_full"}
    assert all(NO_ROOM in error["detail"] for error in errors)
    assert NO_ROOM in refusal(issue_token(owner, "Assistant"), "analyse_posting", text=POSTING)
    assert rows() == before


def test_pages_say_why_and_change_nothing(owner, signed_in, cv, full):
    signed_in.get(f"/jobs/{full[0]}/cv/")
    before = rows()
    forms = [
        ("/cv/", {"text": f"{CV_TEXT}- Drove the van."}),
        ("/cv/", {"file": file("cv.txt", CV_TEXT)}),
        ("/cv/new/", {}),
        (f"/cv/{cv.pk}/copy/", {}),
        ("/jobs/new/", {"text": POSTING}),
        (f"/jobs/{full[0]}/edit/", {"text": POSTING}),
        ("/jobs/uploads/", {"file": numbered(1)}),
        ("/settings/data/import/", {"file": file("answers.csv", "skill,answer\nDocker,Daily")}),
        ("/interviews/", {"posting": full}),
        ("/cv-bundles/", {"posting": full}),
        (f"/jobs/{full[0]}/cv/download/", {"format": "pdf"}),
    ]

    for path, data in forms:
        assert NO_ROOM in signed_in.post(path, data, follow=True).text, path
    assert signed_in.post("/cv/new/", headers=HTMX).text.startswith(NO_ROOM)
    assert "zither tuning" in signed_in.post("/jobs/new/", {"text": POSTING}).text
    assert rows() == before


def test_a_full_account_still_answers_and_exports(owner, signed_in, full):
    api = Api(owner)
    interview = api("post", "/interviews", posting_ids=full[:1])
    question = api("get", f"/interviews/{interview['id']}")["questions"][0]

    api("put", f"/questions/{question['id']}/answer", text="I ran our images.", stance="yes")
    api("put", "/memory/answers", skill="Python", text="Daily.", stance="yes")

    assert owner.answers.count() == 3
    for path in ("/settings/data/download/", "/jobs/tracker/export/"):
        assert signed_in.get(path).status_code == 200
    assert api.client.get("/api/v1/export/mem0").status_code == 200


def test_an_export_larger_than_the_cap_comes_back_whole_into_a_full_account(owner, outsider, full):
    export = b"".join(Api(owner).client.get("/api/v1/export").streaming_content)
    fill(add_pasted_cv(outsider, "Bruno Gil\nExperience\nCook, Orbe, 2020 - 2021"))
    api = Api(outsider)

    staged = api.client.post("/api/v1/imports", {"file": file("export.zip", export)}).json()
    run_work()
    api("post", f"/imports/{staged['id']}/confirm")
    run_work()

    assert (outsider.cvs.count(), outsider.postings.count(), outsider.answers.count()) == (2, 2, 1)
    assert usage_of(outsider).used_bytes > 2 * MEGABYTE


def test_deleting_makes_room_at_once(owner, signed_in, cv, full):
    signed_in.post(f"/cv/{cv.pk}/delete/")
    Api(owner)("post", "/postings", text=POSTING)


def test_a_batch_stops_at_the_cap_and_a_retry_takes_it_up(owner, cv):
    batch = uploads.start_batch(owner, [numbered(2), numbered(1, "more.csv")])
    upload = fill(cv)
    run_work()
    assert statuses(batch) == ["failed", "failed"]
    assert all(NO_ROOM in row.reason for row in batch.rows.all())

    upload.delete()
    uploads.retry(batch)
    run_work()
    assert statuses(batch) == ["analysed"] * 3


def test_rows_that_outgrow_the_cap_once_analysed_wait_with_their_text(owner, cv, monkeypatch):
    monkeypatch.setattr("interviews.batches.steps.CHUNK_ROWS", 1)
    Upload.objects.create(cv=cv, content=bytes(MEGABYTE - usage_of(owner).used_bytes - 6000))
    batch = uploads.start_batch(owner, [numbered(10)])
    run_work()

    progress = progress_of(batch)
    assert 0 < progress.analysed < 10 == progress.analysed + progress.failed
    assert all(row.text and NO_ROOM in row.reason for row in batch.rows.filter(status="failed"))


def test_a_small_zip_is_not_unpacked_past_the_cap(owner):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("jobs.csv", "title,description\n" + "Cook,Wok\n" * 200_000)

    batch = uploads.start_batch(owner, [file("jobs.zip", packed.getvalue())])
    run_work()

    assert NO_ROOM in batch.rows.get().reason
    assert batch.files.get().name == "jobs.zip"
    assert not usage_of(owner).is_full


def test_a_link_added_earlier_is_not_filled_in_past_the_cap(owner, cv):
    posting = add_posting(owner, "", url="https://jobs.example/1")
    fill(cv)

    store_outcome(posting, Arrival(POSTING))

    posting.refresh_from_db()
    assert (posting.text, posting.status) == ("", "needs_text")
    assert NO_ROOM in posting.problem


def test_a_bundle_keeps_the_cvs_that_were_made_and_names_the_rest(owner, cv):
    jobs = [job(owner, "Excel"), job(owner, "SQL")]
    start_bundle(owner, jobs[:1], Format.markdown)
    bundle = start_bundle(owner, jobs)
    fill(cv)

    build(bundle, Format.markdown)

    states = {entry.posting: entry.state for entry in Contents(bundle).entries}
    assert states == {jobs[0]: "ready", jobs[1]: "no_room"}
