import json

import pytest

from accounts.refusals import Refusal
from interviews.batches import reading, uploads
from interviews.batches.models import BatchFile, Piece
from interviews.batches.progress import progress_of
from interviews.postings.intake import add_posting
from interviews.postings.models import MAX_POSTING_LENGTH
from tests.interviews.batches.uploading import (
    UNCLEAR,
    file,
    imported,
    numbered,
    sheet,
    statuses,
    wanting,
    zipped,
)
from tests.scenes import job, run_work

LINK = "https://jobs.example/1"


def test_ten_rows_with_three_empty_and_one_repeated(owner):
    skills = ("Docker", "SQL", "Excel", "Python", "Java", "Kubernetes")
    rows = [(f"{skill} job", wanting(skill)) for skill in skills]
    progress = imported(owner, sheet(*rows, ("Cook", ""), ("Cook", "NA"), ("Nurse", " "), rows[0]))

    assert (progress.status, progress.total) == ("done", 10)
    assert (progress.analysed, progress.needs_text, progress.duplicates) == (6, 3, 1)
    assert progress.failed == 3
    assert owner.postings.get(title="SQL job").requirements.get().skill.name == "SQL"
    assert owner.postings.get(title="Nurse").status == "needs_text"


def test_a_batch_finds_what_pasting_finds(owner, outsider):
    text = wanting(
        "Advanced Excel", "Docker or Podman", "Experience with Zorblax", "3 years in retail"
    )
    pasted = add_posting(outsider, text, "Clerk")
    imported(owner, sheet(("Clerk", text)))

    def found(posting):
        fields = ("text", "skill__name_en", "level", "group", "importance", "start")
        conditions = posting.conditions.values_list("text", "minimum")
        return list(posting.requirements.values_list(*fields)), list(conditions)

    assert found(owner.postings.get()) == found(pasted)
    assert len(found(pasted)[0]) >= 4


def test_files_of_several_kinds_and_a_zip_share_one_batch(owner):
    records = file("b.jsonl", json.dumps({"title": "B", "description": wanting("SQL")}))
    archive = zipped(file("c.txt", wanting("Excel")), file("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0"))
    progress = imported(owner, sheet(("A", wanting("Docker"))), records, archive)

    assert (progress.status, progress.analysed, progress.failed) == ("done", 3, 1)
    refused = progress.batch.rows.get(status="refused")
    assert refused.source == "jobs.zip/photo.png"
    assert refused.reason


def test_nothing_of_a_file_stays_once_its_postings_are_stored(owner):
    batch = imported(owner, numbered(2)).batch

    assert not BatchFile.objects.exists()
    assert not Piece.objects.exists()
    assert set(batch.rows.values_list("text", flat=True)) == {""}


def test_a_file_of_several_pieces_is_read_whole(owner, monkeypatch):
    monkeypatch.setattr("interviews.batches.storage._PIECE_BYTES", 7)
    imported(owner, sheet(("Diseñador gráfico", wanting("Photoshop"))))

    assert owner.postings.get().title == "Diseñador gráfico"


@pytest.mark.parametrize("content", [b"", b"%PDF-1.7 broken", b"PK\x03\x04broken"])
def test_a_batch_with_nothing_readable_fails_with_the_cause(owner, content):
    progress = imported(owner, file("jobs.csv", content))

    assert progress.status == "failed"
    assert "file" in progress.batch.rows.get().reason


def test_a_bad_row_gives_its_reason_and_the_rest_go_on(owner):
    too_long = ("Long", "word " * MAX_POSTING_LENGTH)
    long_title = ("T" * 500, wanting("SQL"), "", "https://[broken")
    progress = imported(owner, sheet(too_long, long_title))

    assert statuses(progress.batch) == ["refused", "analysed"]
    assert str(MAX_POSTING_LENGTH) in progress.batch.rows.first().reason
    assert owner.postings.get().url == ""


def test_a_row_without_requirements_says_so(owner):
    progress = imported(owner, sheet(("Hello", "We are a friendly firm by the sea.")))

    assert "No requirements were found" in progress.batch.rows.get().reason


def test_duplicates_merge_across_uploads_and_with_pasted_jobs(owner):
    pasted = add_posting(owner, wanting("Docker"))
    imported(owner, sheet(("Clerk", wanting("SQL"))))
    progress = imported(
        owner,
        sheet(("Operator", wanting("Docker"), "Orbe"), ("CLERK", wanting("sql") + " ", "", LINK)),
    )

    assert (progress.status, progress.duplicates, progress.analysed) == ("done", 2, 0)
    pasted.refresh_from_db()
    assert (pasted.title, pasted.company) == ("Operator", "Orbe")
    assert owner.postings.get(title="Clerk").url == LINK
    assert owner.postings.count() == 2


def test_one_text_under_two_titles_and_two_texts_at_one_link_are_different_jobs(owner):
    progress = imported(
        owner,
        sheet(
            ("Nurse, Madrid", wanting("Triage")),
            ("Nurse, Seville", wanting("Triage")),
            ("Clerk", wanting("SQL"), "", LINK),
            ("Clerk", wanting("Excel"), "", LINK),
        ),
    )

    assert progress.analysed == owner.postings.count() == 4


WHOLE = "We are a growing firm by the sea with offices in many towns. " * 4 + wanting(
    "SQL", "Excel"
)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (("", LINK), (WHOLE, LINK)),
        (("", LINK), (WHOLE, "http://www.jobs.example/1/?trk=feed&utm_source=mail")),
        (("", LINK), (WHOLE, "")),
        ((WHOLE[:50] + "… Show more", LINK), (WHOLE, LINK)),
        ((WHOLE[:50] + "…", ""), (WHOLE, "")),
        ((WHOLE, LINK), ("Posted 3 days ago. " + WHOLE, LINK)),
    ],
)
def test_a_later_upload_completes_a_saved_link_or_a_teaser(owner, earlier, later):
    for text, link in (earlier, later):
        progress = imported(owner, sheet(("Clerk", text, "Orbe", link)))

    assert progress.analysed == 1
    assert owner.postings.get().requirements.filter(text="Excel").exists()


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (("", LINK), (WHOLE, LINK + "?id=2")),
        ((wanting("SQL"), ""), (wanting("SQL", "Excel"), "")),
        ((WHOLE + " Ref 1", ""), (WHOLE + " Ref 2", "")),
        ((WHOLE, ""), ("", "")),
    ],
)
def test_two_openings_with_one_title_at_one_company_stay_apart(owner, earlier, later):
    imported(owner, sheet(*(("Clerk", text, "Orbe", link) for text, link in (earlier, later))))

    assert owner.postings.count() == 2


def test_of_a_linkedin_export_only_the_saved_jobs_are_read(owner):
    def export(*more):
        past = file("Positions.csv", "Company Name,Title,Description\nOrbe,Clerk,I ran the desk\n")
        return zipped(past, file("Skills.csv", "Name\nPython\n"), *more)

    assert "My CV" in imported(owner, export()).batch.rows.get().reason

    saved = f"Saved Date,Job Url,Job Title,Company Name\n1/2/26,{LINK},Cook,Nubla\n"
    imported(owner, export(file("Jobs/Saved Jobs.csv", saved)))

    assert str(owner.postings.get()) == "Cook · Nubla"


def test_a_heading_inside_a_quoted_cell_is_no_header(owner):
    rows = [(title, f"{WHOLE}\nRequirements:\nA tidy desk") for title in ("Cook", "Clerk")]

    assert imported(owner, sheet(*rows, header=("col1", "col2"))).total == 2


def test_a_page_whose_data_holds_only_its_first_paragraph_is_read_whole(owner):
    opening = "We are a growing firm by the sea."
    data = json.dumps({"@type": "JobPosting", "title": "Clerk", "description": opening})
    body = f"<article><p>{opening}</p><p>{WHOLE}</p></article>"
    page = f'<html><script type="application/ld+json">{data}</script><body>{body}</body></html>'
    imported(owner, file("job.html", page))

    assert "Excel" in owner.postings.get(title="Clerk").text


def test_another_persons_copy_is_no_duplicate(owner, outsider):
    job(outsider, "Docker", title="Operator")

    assert imported(owner, sheet(("Operator", wanting("Docker")))).analysed == 1


def test_unclear_columns_wait_for_a_choice_that_settles_files_alike(owner):
    second = file("more.csv", UNCLEAR.replace("Cook", "Chef").replace("Clerk", "Typist"))
    progress = imported(owner, zipped(file("odd.csv", UNCLEAR), second), numbered(1))
    unclear = progress.unclear_files[0]

    assert (progress.status, progress.analysed, len(progress.unclear_files)) == ("done", 1, 2)
    assert unclear.headers == ["a", "b", "c"]
    with pytest.raises(Refusal, match="no column called"):
        uploads.choose_columns(unclear, {"text": "c", "title": "z"})

    uploads.choose_columns(unclear, {"text": "c", "title": "a"})
    run_work()

    assert statuses(progress.batch) == ["analysed"] * 5
    assert owner.postings.get(title="Chef").requirements.count() == 3


def test_a_file_past_the_row_limit_adds_none_of_its_rows(owner, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ROWS", 3)
    progress = imported(owner, numbered(2), numbered(2, name="more.csv"))

    assert statuses(progress.batch) == ["analysed", "analysed", "refused"]


def test_an_upload_past_a_limit_is_refused_before_anything_is_stored(owner, monkeypatch):
    with pytest.raises(Refusal, match="files at most"):
        uploads.start_batch(owner, [numbered(0)] * (uploads.MAX_FILES + 1))
    monkeypatch.setattr(uploads, "MAX_BYTES", 100)
    with pytest.raises(Refusal, match="MB at most"):
        uploads.start_batch(owner, [numbered(5)])

    assert not owner.batches.exists()


def test_a_batch_is_pending_until_its_files_are_read(owner):
    assert progress_of(uploads.start_batch(owner, [numbered(1)])).status == "pending"
