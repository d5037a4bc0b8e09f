"""The CVs of many jobs, in one ZIP."""

import io
import re
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest_django.asserts import assertContains

from accounts.tokens import issue_token
from interviews.postings.models import Posting
from interviews.tailoring import bundles, sending, tasks
from interviews.tailoring.access import tailored_for
from interviews.tailoring.models import SentCV
from interviews.tailoring.rendering import Format
from skillmemory.answers import forget
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.interviews.tailoring.scenes import told
from tests.scenes import job, run_work


@pytest.fixture
def by_worker(monkeypatch):
    monkeypatch.setattr(bundles, "BUILT_AT_ONCE", 0)
    monkeypatch.setattr(tasks, "SLICE_SECONDS", 0)


def begin(client, *postings):
    url = client.post("/cv-bundles/", {"posting": [posting.pk for posting in postings]}).url
    run_work()
    return url


def build(client, url):
    client.post(f"{url}build/", {"format": "md"})
    run_work()
    return unzipped(client.get(f"{url}download/"))


def unzipped(response):
    archive = ZipFile(io.BytesIO(response.getvalue()))
    return {name: archive.read(name) for name in archive.namelist()}


def states(bundle):
    return sorted(bundle.entries.values_list("state", flat=True))


def test_checking_warns_and_records_nothing_as_sent(signed_in, owner, cv):
    posting = job(owner, "Docker")
    tailored = tailored_for(owner, posting.pk)
    tailored.language = "es"
    tailored.save()
    page = signed_in.get(begin(signed_in, posting))

    assertContains(page, "Some lines are not translated")
    assertContains(page, "Required skills unanswered")
    assertContains(page, f'href="/jobs/{posting.pk}/cv/"')
    assert not SentCV.objects.exists()


def test_each_file_is_the_single_download_under_a_name_of_its_own(signed_in, owner, cv):
    jobs = [job(owner, skill, title="Clerk", company="A/B") for skill in ("SQL", "Excel")]
    files = build(signed_in, begin(signed_in, *jobs))
    singles = [sending.send(tailored_for(owner, p.pk), Format.markdown) for p in jobs]

    assert list(files) == [
        "CV – Begoña Peña – A B – Clerk.md",
        "CV – Begoña Peña – A B – Clerk (2).md",
    ]
    assert set(files.values()) == {bytes(sent.content) for sent in singles}
    assert SentCV.objects.count() == owner.episodes.filter(event="sent").count() == 2


def test_a_forgotten_story_leaves_the_zip(signed_in, owner, cv):
    answer = told(owner, "Docker", "Ran the zeppelin service in Docker.")
    url = begin(signed_in, job(owner, "Docker"), job(owner, "Excel"))
    assert b"zeppelin" in b"".join(build(signed_in, url).values())

    forget(answer, including_sent=True)
    (left,) = unzipped(signed_in.get(f"{url}download/")).values()
    assert b"zeppelin" not in left


def test_jobs_that_cannot_be_built_are_named_and_stop_no_other(signed_in, owner, cv, monkeypatch):
    fine, broken = job(owner, "SQL"), job(owner, "Excel", title="Cursed")
    unread = owner.postings.create(title="Baker", status=Posting.Status.NEEDS_TEXT)
    keep = sending.keep
    monkeypatch.setattr(
        sending, "keep", lambda s, f: keep(s, None if s.brief.fit.posting == broken else f)
    )
    url = begin(signed_in, fine, broken, unread)

    assert len(build(signed_in, url)) == 1
    for words in ("2 jobs are left out", "Cursed", "It could not be built", "has not been read"):
        assertContains(signed_in.get(url), words)


def test_without_a_cv_or_a_job_it_says_so(signed_in, owner):
    url = begin(signed_in, job(owner, "SQL"))

    assertContains(signed_in.get(url), "There is no CV to tailor")
    assertContains(signed_in.get(f"{url}download/", follow=True), "nothing to download")
    assertContains(signed_in.post("/cv-bundles/", follow=True), "Choose at least one job")
    assert signed_in.post(f"{url}build/", {"format": "exe"}).status_code == 400


def test_a_worker_builds_in_slices_and_passes_over_a_job_that_kills_it(
    signed_in, owner, cv, by_worker
):
    jobs = [job(owner, skill) for skill in ("SQL", "Excel", "Jira")]
    bundle = bundles.start_bundle(owner, jobs, Format.markdown)
    chores.perform(Work.objects.get().pk)
    assertContains(signed_in.get(f"/cv-bundles/{bundle.pk}/"), "1 of 3 built")

    Work.objects.update(attempts=chores.MAX_ATTEMPTS)
    run_work()
    assert states(bundle) == ["failed", "ready", "ready"]


def test_the_api_says_to_wait_and_then_gives_the_zip(client, owner, cv, by_worker):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(owner, 'mine')}"
    body = {"posting_ids": [job(owner, "SQL").pk], "format": "pdf"}
    made = client.post("/api/v1/cv-bundles", body, content_type="application/json").json()
    url = f"/api/v1/cv-bundles/{made['id']}"
    assert (made["status"], client.get(f"{url}/download").status_code) == ("pending", 202)

    run_work()
    assert client.get(url).json()["jobs"][0]["warnings"] == ["open_gaps"]
    (file,) = unzipped(client.get(f"{url}/download")).values()
    assert file.startswith(b"%PDF")


def test_an_outsider_reaches_neither_the_bundle_nor_its_jobs(signed_in, owner, outsider, cv):
    ids = [job(owner, "SQL").pk, job(outsider, "SQL").pk]
    url = begin(signed_in, owner.postings.get())
    client = client_for(outsider)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(outsider, 'theirs')}"
    replies = [
        client.post("/cv-bundles/", {"posting": ids}),
        client.post("/api/v1/cv-bundles", {"posting_ids": ids}, content_type="application/json"),
        client.get(url),
        client.post(f"{url}build/", {"format": "md"}),
        client.get(f"{url}download/"),
        client.get(f"/api/v1{url}download"),
    ]

    assert {reply.status_code for reply in replies} == {404}
    assert not outsider.bundles.exists()


@given(st.text(), st.text())
def test_any_title_gives_a_safe_and_distinct_name(title, company):
    filename = f"{sending.joined_for_a_filename('CV', company)}.pdf"
    posting = Posting(title=title, company=company)
    first = bundles.name_in_zip(filename, posting, set())
    second = bundles.name_in_zip(filename, posting, {first.casefold()})

    assert first != second
    assert re.fullmatch(r'CV[^\x00-\x1f/\\:*?"<>|]*\.pdf', second)
    assert len(second.encode()) < 255
