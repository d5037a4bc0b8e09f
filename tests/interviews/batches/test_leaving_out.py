"""What comes with postings, and is none."""

import json
import random

import pytest
from django.core.management import call_command

from tests.interviews.batches.uploading import file, imported, sheet, statuses, wanting, zipped
from tests.interviews.postings.files.samples import PROSE, make_csv, make_xlsx, read, refusal
from tests.scenes import CV_TEXT

HEADER = ("company", "title", "description", "salary")
JOBS = [("Orbe", "Analyst", PROSE, 30000), ("Nubla", "Cook", wanting("Knife skills"), 20000)]
WELCOME = "Browse by town or by trade, and set an alert to hear of new ones first. " * 3
BARE = "Month-end close and VAT returns for our four shops, in Excel and SAP, from Leeds. " * 3
CARD = '<{0}><h3><a href="/job/{1}">Cook {1}</a></h3><p>Orbe, Leeds</p><p>{2}</p></{0}>'


def titles(data, name):
    return [row.title for row in read(data, name)]


def cards(tag="div", count=5):
    return "".join(CARD.format(tag, n, "Requirements: knife skills…") for n in range(count))


@pytest.mark.parametrize(
    "row",
    [
        ("", "Total", "", 50000),
        ("TOTAL", "", "", 50000),
        ("Grand total", "2 jobs", "", "50,000"),
        ("", "Total de ofertas: 2", "", ""),
        ("2 firms", "Promedio", "2 textos", 25000),
        ("Total a 31 de marzo", "", "", ""),
        ("", "Total Madrid", 14, ""),
    ],
)
def test_totals_are_no_postings_wherever_they_stand(row):
    assert titles(make_csv([HEADER, JOBS[0], row, JOBS[1], row]), "a.csv") == ["Analyst", "Cook"]


@pytest.mark.parametrize(
    "row",
    [
        ("(name)", "(text)", "(paste the whole ad)", "EUR/year"),
        ("", "", "", "€"),
        ("texto", "texto", "texto libre", "€ brutos al año"),
        ("Empresa", "Puesto", "Descripción", "Salario"),
    ],
)
def test_units_are_left_out_only_under_the_header(row):
    assert titles(make_csv([HEADER, row, *JOBS]), "jobs.csv") == ["Analyst", "Cook"]
    assert len(titles(make_csv([HEADER, *JOBS, row]), "jobs.csv")) == 3


@pytest.mark.parametrize(
    "row",
    [
        ("", "Source: Orbe Jobs", "", ""),
        ("Exportado el 02/03/2026", "", "", ""),
        ("", "End of report", "", ""),
        ("", "", 42, ""),
    ],
)
def test_footnotes_are_left_out_only_at_the_end(row):
    grid = [HEADER, *JOBS, row, ("Total", "", "", 2), row]
    assert titles(make_csv(grid), "jobs.csv") == ["Analyst", "Cook"]
    assert len(titles(make_csv([HEADER, JOBS[0], row, JOBS[1]]), "jobs.csv")) == 3


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("title,description", "(Senior) Accountant (m/f/d),"),
        ("title,description", ",Required"),
        ("title,description", ",Note: must have a forklift licence"),
        ("title,description", "Media Buyer,3 years"),
        ("title,company,description", "Media,Orbe,Photoshop and Premiere"),
        ("title,company,description", "Media,Orbe,"),
        ("description", "[Remote] Python and SQL developer [contract]"),
        ("description", "Note: must have a forklift licence and Excel"),
        ("description", "(sin descripción)"),
    ],
)
def test_a_row_that_only_resembles_an_aside_is_kept_in_any_place(header, row):
    job = ",".join(["Cook"] * len(header.split(",")))
    assert len(read("\n".join([header, row, job, row, job, row]), "jobs.csv")) == 5


@pytest.mark.parametrize("seed", range(3))
def test_a_job_is_kept_whatever_its_words_and_however_bare(seed):
    chance = random.Random(seed)
    names = ["Total Rewards Analyst", "Media Buyer", "Source Inspector", "Count Room Clerk"]
    rows = [
        (
            chance.choice(["Total", "Suma", "", "(confidential)"]),
            chance.choice(names),
            chance.choice(["", "SQL", PROSE]),
            chance.choice(["", "EUR", 30000]),
        )
        for _ in range(60)
    ]
    assert titles(make_csv([HEADER, *rows]), "jobs.csv") == [row[1] for row in rows]


@pytest.mark.parametrize(
    ("name", "grid"),
    [
        ("Sheet2", [("Title", "Date", "Text"), ("Analyst", "2026-03-02", "Left a message")]),
        ("Sheet2", [("Title", "Description"), ("Analyst", "Interview booked")]),
        (
            "Sheet2",
            [("Name", "Title", "Company", "E-mail"), ("Eva", "Recruiter", "Orbe", "e@o.es")],
        ),
        ("Entrevistas", [("Puesto", "Empresa", "Fecha"), ("Camarero", "Lirio", "2026-03-02")]),
    ],
)
def test_a_side_sheet_is_no_list_of_postings(name, grid):
    book = make_xlsx({name: grid, "Jobs": [HEADER, *JOBS]})
    assert titles(book, "jobs.xlsx") == ["Analyst", "Cook"]


def test_further_sheets_of_jobs_are_read_even_without_their_text():
    book = make_xlsx(
        {
            "March": [HEADER, *JOBS],
            "April": [HEADER, ("Lirio", "Cook", "Paella")],
            "Saved": [("Title", "Company"), ("Nurse", "Tarn")],
            "More": [("Title", "Company", "Contact email"), ("Porter", "Tarn", "a@tarn.example")],
        }
    )
    assert titles(book, "jobs.xlsx") == ["Analyst", "Cook", "Cook", "Nurse", "Porter"]


@pytest.mark.parametrize(
    "page",
    [
        f"<html><title>JobBoard</title><main>{cards()}</main>",
        f"<html><h1>Cook</h1><ul>{cards('li')}</ul>",
        f"<html><h1>Cook</h1><h2>Experience</h2><p>Junior</p><div>{cards()}</div>",
        f"<html><h1>1,204 cook jobs in Leeds</h1><p>{WELCOME}</p>",
        f"<html><title>Ofertas de trabajo de cocinero</title><p>{WELCOME}</p>",
    ],
    ids=["cards", "list", "filters", "counted", "titled"],
)
def test_a_saved_results_page_is_no_posting(page):
    assert "list of jobs" in refusal(page, "results.html")


@pytest.mark.parametrize(
    "page",
    [
        f"<html><h1>Analyst</h1><h2>Requirements</h2><p>{PROSE}</p><div>{cards(count=30)}</div>",
        f"<html><h1>Analyst</h1><p>{PROSE}</p><div>{cards(count=3)}</div>",
        f"<html><h1>Analyst</h1><p>{PROSE} Open until the position is filled.</p>",
    ],
    ids=["among many", "prose", "until filled"],
)
def test_a_posting_with_other_jobs_around_it_is_still_read(page):
    assert PROSE in read(page, "job.html")[0].text


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Careers | Accountant", BARE),
        ("Jobs - Accountant - Orbe", BARE),
        ("Empleo: Contable", BARE),
        ("Trabaja con nosotros - Contable", BARE),
        ("Head of Careers", BARE),
        ("Trabajos de limpieza en oficinas", BARE),
        ("2 vacantes de contable", BARE),
        ("Careers at Orbe", PROSE),
        ("Accountant", f"{BARE}This position is not available for visa sponsorship."),
        ("Accountant", f"{BARE}This role is no longer remote."),
        ("Contable", f"{BARE}El puesto no está disponible en remoto."),
    ],
    ids=lambda value: value[-25:],
)
def test_a_posting_without_headings_is_not_refused_for_a_title_or_a_sentence(title, text):
    assert text.strip() in read(f"<html><title>{title}</title><p>{text}</p>", "job.html")[0].text


def test_an_upload_notes_what_it_left_out_and_counts_only_postings(signed_in, owner):
    log = [("Title", "Text"), ("Analyst", "Called")]
    book = make_xlsx({"Jobs": [HEADER, *JOBS, ("", "Total", "", 2)], "Log": log, "Empty": []})
    others = zipped(file("results.html", f"<html>{cards()}"), file("me.txt", CV_TEXT))

    progress = imported(owner, file("jobs.xlsx", book), others)

    assert owner.postings.count() == 2
    assert statuses(progress.batch) == ["analysed"] * 2 + ["left_out"] * 4
    assert (progress.status, progress.total, progress.failed) == ("done", 2, 0)
    page = signed_in.get(f"/jobs/uploads/{progress.batch.pk}/").text
    for note in ("holds totals", "sheet “Log”", "list of jobs", "looks like a CV"):
        assert note in page


def test_a_file_of_nothing_but_totals_fails_with_the_cause(owner):
    progress = imported(owner, sheet(("Total", "0")))

    assert progress.status == "failed"
    assert "no postings" in progress.batch.rows.get().reason


def test_a_command_prints_only_postings_and_notes_the_rest(db, tmp_path, capsys):
    (path := tmp_path / "jobs.csv").write_text(make_csv([HEADER, *JOBS, ("Total", "", "", 2)]))

    call_command("extract_skills", path)

    printed = capsys.readouterr()
    assert [json.loads(line)["title"] for line in printed.out.splitlines()] == ["Analyst", "Cook"]
    assert "row 4: This row holds totals" in printed.err
