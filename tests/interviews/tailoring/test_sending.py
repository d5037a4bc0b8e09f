import json
import re
from urllib.parse import unquote

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts.tokens import issue_token
from interviews.cvs.library import add_pasted_cv
from interviews.postings.intake import add_posting
from interviews.tailoring.models import SentCV
from tests.interviews.tailoring.conftest import RESUME
from tests.scenes import job, known, run_work


def download(client, posting, format="md"):
    return client.post(f"/jobs/{posting.pk}/cv/download/", {"format": format})


def test_without_a_cv_the_page_says_what_to_do(signed_in, owner):
    assertContains(signed_in.get(f"/jobs/{job(owner, 'SQL').pk}/cv/"), "Add your CV first")


def test_the_postings_language_is_offered(signed_in, owner, cv):
    posting = add_posting(owner, "Requisitos: experiencia con Excel y atención al cliente.")
    run_work()
    assertContains(signed_in.get(f"/jobs/{posting.pk}/cv/"), "Use Spanish headings and dates")

    form = {"language": "es", "paper": "a4", "pages": 2}
    page = signed_in.post(f"/jobs/{posting.pk}/cv/options/", form, follow=True)
    assertContains(page, "<h3>Experiencia</h3>")
    assertContains(page, "still in the other language")


def test_every_line_links_to_its_source_and_stays_text(signed_in, owner, cv):
    answer = known(owner, "Python", "Wrote <b>scripts</b>")
    page = signed_in.get(f"/jobs/{job(owner, 'Python').pk}/cv/")

    assertContains(page, f'href="/skills/{answer.pk}/"', count=2)
    assertContains(page, 'title="From your CV">Filed the post</a>')
    assertNotContains(page, "<b>scripts")


def test_the_file_has_a_readable_name(signed_in, owner, cv):
    posting = job(owner, "Excel", company='Nubla/Sur "S.A."')
    signed_in.post(f"/jobs/{posting.pk}/cv/options/", {"language": "es", "paper": "a4", "pages": 2})

    disposition = unquote(download(signed_in, posting, "pdf")["Content-Disposition"])
    assert (
        disposition == "attachment; filename*=utf-8''Currículum – Begoña Peña – Nubla Sur S.A.pdf"
    )


def test_a_download_is_kept_once_and_unchanged(signed_in, owner, cv):
    answer, posting = (
        known(owner, "Python", "Wrote nine scripts"),
        job(owner, "Python", title="Analyst"),
    )
    first = download(signed_in, posting).getvalue()
    download(signed_in, posting)
    assertNotContains(signed_in.get(f"/skills/{answer.pk}/"), "earlier version")

    known(owner, "Python", "Wrote two scripts")
    assert signed_in.get(f"/sent-cvs/{SentCV.objects.get().pk}/").getvalue() == first
    page = signed_in.get(f"/skills/{answer.pk}/")
    assertContains(page, "downloaded with an earlier version")
    assertContains(page, f'href="/jobs/{posting.pk}/cv/"')


@pytest.mark.parametrize(("form", "kept"), [({}, 1), ({"sent": "on"}, 0)])
def test_forgetting_offers_to_delete_the_downloads_that_used_the_answer(
    signed_in, owner, cv, form, kept
):
    answer = known(owner, "Python", "Wrote scripts")
    download(signed_in, job(owner, "Python"))
    assertContains(signed_in.get(f"/skills/{answer.pk}/forget/"), "Also delete the kept copy")

    signed_in.post(f"/skills/{answer.pk}/forget/", form)
    assert SentCV.objects.count() == kept


@pytest.mark.parametrize(("format", "start"), [("pdf", b"%PDF"), ("docx", b"PK"), ("json", b"{")])
def test_the_api_answers_202_and_then_the_file(owner, cv, format, start):
    api = Client(headers={"Authorization": f"Bearer {issue_token(owner, 'test')}"})
    body = {"posting_id": add_posting(owner, "Requirements: Excel.").pk}
    made = api.post("/api/v1/tailored-cvs", body, content_type="application/json").json()
    url = f"/api/v1/tailored-cvs/{made['id']}/download?format={format}"
    assert api.get(url).status_code == 202

    run_work()
    assert api.get(url).getvalue().startswith(start)


def test_every_link_to_my_cv_lands_on_a_section(signed_in, owner):
    extras = {"label": "Assistant", "summary": "Keeps the stock in SAP"}
    resume = RESUME | {"basics": RESUME["basics"] | extras, "meta": {"unplaced": ["Own car"]}}
    add_pasted_cv(owner, json.dumps(resume))
    known(owner, "Python", "Wrote scripts")
    page = signed_in.get(f"/jobs/{job(owner, 'Python', 'SAP').pk}/cv/").text

    anchors = set(re.findall(r'href="/cv/[^"#]*#(\w*)"', page))
    assert anchors == {"basics", "work", "skills", "languages", "unplaced"}
    assert anchors <= set(re.findall(r'<section id="(\w+)"', signed_in.get("/cv/").text))


@pytest.mark.parametrize("format", ["pdf", "docx", "md", "json"])
def test_a_cv_of_half_empty_rows_still_downloads(signed_in, owner, format):
    resume = {
        "work": [{}, {"highlights": ["Used Excel\0", ""]}],
        "skills": [{"level": "Master"}, {"keywords": ["SQL"]}],
        "languages": [{"fluency": "B2"}],
        "hobbies": [1, {"name": None}],
    }
    add_pasted_cv(owner, json.dumps(resume))
    known(owner, "French B2")
    assert download(signed_in, job(owner, "Excel", "French B2"), format).status_code == 200


def test_a_raised_language_links_to_the_answer_that_raised_it(signed_in, owner, cv):
    answer = known(owner, "French B2")
    page = signed_in.get(f"/jobs/{job(owner, 'French B2').pk}/cv/").text
    assert re.search(rf'href="/skills/{answer.pk}/"[^>]*>French \(B2\)<', page)
