import pytest

from accounts.tokens import issue_token
from interviews.postings.intake import add_posting, edit_posting
from tests.scenes import CV_TEXT, job, run_work

SPANISH_CV = """Marta Gil · 612 345 678
EXPERIENCIA LABORAL
Cocinera, Hotel Lirio (marzo 2019 - actualidad)
FORMACIÓN
Grado medio de cocina, 2016
"""


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Requisitos\n- Manejo de Excel\n- Inglés", "Oferta sin título: Manejo de Excel, Inglés"),
        ("REQUISITOS: manejo de Excel.", "Oferta sin título: manejo de Excel"),
        ("Requirements:\n- Experience with SQL", "Untitled job: Experience with SQL"),
        ("Requisitos\n- Excel\nBuscamos un auxiliar contable para Getafe.", "Auxiliar contable"),
        ("About us\nOrbe is looking for a Staff Nurse to join us.", "Staff Nurse"),
        ("About the job\nSenior Accountant\nYou will close the books.", "Senior Accountant"),
        ("Tienda de muebles en Getafe\nRequisitos: Excel", "Tienda de muebles en Getafe"),
    ],
)
def test_a_job_is_not_named_after_a_heading(owner, text, name):
    add_posting(owner, text)
    run_work()

    assert owner.postings.get().heading == name


@pytest.mark.parametrize("cv", [CV_TEXT, SPANISH_CV], ids=["en", "es"])
def test_a_cv_pasted_as_a_posting_gets_a_question(signed_in, owner, cv):
    asked = signed_in.post("/jobs/new/", {"text": cv})

    assert not owner.postings.exists()
    assert "This looks like a CV" in asked.text
    assert cv.splitlines()[2] in asked.text

    signed_in.post("/jobs/new/", {"text": cv, "is_posting": ""})
    edit = f"/jobs/{owner.postings.get().pk}/edit/"
    assert signed_in.post(edit, {"text": cv, "title": "Cook"}).status_code == 302


@pytest.mark.parametrize("route", ["edit", "text"])
def test_a_cv_does_not_replace_a_jobs_text_unasked(signed_in, owner, route):
    posting = job(owner, "SQL")

    signed_in.post(f"/jobs/{posting.pk}/{route}/", {"text": CV_TEXT})

    assert owner.postings.get().text == posting.text


def test_a_posting_with_dates_and_a_cvs_headings_is_taken_at_once(signed_in, owner):
    text = (
        "jobs@orbe.example\nWe are looking for a teacher, September 2026 - June 2027.\n"
        "Experience\nYou must have taught before.\nEducation\nA degree\nSkills\nExcel"
    )
    assert signed_in.post("/jobs/new/", {"text": text}).status_code == 302


def test_the_api_cannot_be_asked_so_it_takes_what_it_is_given(client, owner):
    headers = {"Authorization": f"Bearer {issue_token(owner, 'test', ['propose'])}"}
    body = {"text": CV_TEXT}

    reply = client.post("/api/v1/postings", body, "application/json", headers=headers)

    assert reply.json()["id"] == owner.postings.get().pk


def test_pasting_a_job_that_was_edited_says_that_the_edit_is_kept(signed_in, owner):
    posting = job(owner, "SQL", "Excel", title="Clerk")
    original = posting.text
    edit_posting(posting, "Requirements:\n- SQL", "Clerk", "")

    page = signed_in.post("/jobs/new/", {"text": original}, follow=True)

    assert "Excel" not in owner.postings.get().text
    assert "You already had this job" in page.text
