import csv
import io
import json

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest_django.asserts import assertContains

from interviews.postings.certificates import quick_certificates
from interviews.postings.facts import read_facts
from interviews.postings.facts.details import NAMES, details_in
from interviews.postings.facts.display import in_words
from interviews.postings.files import read_postings
from interviews.postings.intake import add_posting, edit_posting
from skillmemory.taxonomy.catalogue import bundled_lexicon
from tests.conftest import client_for
from tests.interviews.batches.uploading import file, imported
from tests.interviews.ranking.test_list import titles
from tests.interviews.test_deciding import api_for
from tests.scenes import run_work


def shown(text, title="", details=None, language="en"):
    return list(filter(None, in_words(read_facts(text, title, details or {}, language)).values()))


@pytest.mark.parametrize(
    ("text", "language", "facts"),
    [
        ("Pay: $18.00 - $24.50 per hour", "en", ["$18.00–24.50 an hour"]),
        ("A $5,000 sign-on bonus. Salary range: $80-90k", "en", ["$80,000–90,000"]),
        ("Salary: up to £45,000 per annum", "en", ["Up to £45,000 a year"]),
        ("SALARIO BRUTO ANUAL:24.232,00 EUROS", "es", ["€24,232 a year"]),
        ("Salario entre 1500 y 1800 euros al mes", "es", ["€1,500–1,800 a month"]),
        (
            "Location: Austin, TX (Hybrid)\nJob Type: Full-time",
            "en",
            ["Austin, TX", "Hybrid", "Full time"],
        ),
        ("This is a remote contract role.", "en", ["Remote", "Contractor or freelance"]),
        (
            "Contrato temporal con opción a contrato indefinido, media jornada.",
            "es",
            ["Temporary", "Part time"],
        ),
        ("Please apply by May 10, 2024.", "en", ["Closed on 10 May 2024"]),
        ("Fecha límite: 03/04/2099", "es", ["Apply by 3 Apr 2099"]),
        ("Closing date: 03/04/2099", "en", []),
        ("We had sales of $10 billion, and approve purchases over $200.", "en", []),
        ("Tuition reimbursement of $5,250 per year. Support remote users.", "en", []),
        ("This is a full-time or part-time position.\nLocation: wherever you like", "en", []),
    ],
)
def test_a_text_gives_only_the_facts_that_it_states(text, language, facts):
    assert shown(text, language=language) == facts


def test_a_title_gives_its_seniority():
    assert [shown("", title) for title in ("Sr. Buyer", "Senior Living Cook")] == [["Senior"], []]


def test_a_pages_own_fields_come_before_its_text():
    described = {
        "@type": "JobPosting",
        "title": "Buyer",
        "description": "Location: Reno, NV",
        "employmentType": ["FULL_TIME"],
        "jobLocationType": "TELECOMMUTE",
        "validThrough": "2099-02-19T00:00",
        "jobLocation": [
            {"@type": "Place", "address": {"addressLocality": "Leeds", "addressCountry": "GB"}}
        ],
        "baseSalary": {
            "currency": "GBP",
            "value": {"minValue": 30000, "maxValue": 35000, "unitText": "YEAR"},
        },
    }
    page = f'<html><script type="application/ld+json">{json.dumps(described)}</script></html>'
    (row,) = read_postings(page.encode(), "job.html")

    assert shown(row.text, row.title, details_in(row.fields)) == [
        "Leeds, GB",
        "Remote",
        "£30,000–35,000 a year",
        "Full time",
        "Apply by 19 Feb 2099",
    ]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    parts=st.lists(
        st.sampled_from(
            [*"$€k-:.,\n 09", "Pay", "000", "31/02/2024", "Location", "hour", "apply by "]
        )
    )
)
def test_any_text_gives_facts_that_can_be_stored_and_shown(parts):
    text = "".join(parts)
    facts = read_facts(text, text, dict.fromkeys(NAMES, text), "en")
    assert json.loads(json.dumps(facts, allow_nan=False)) == facts
    assert {name for name, words in in_words(facts).items() if words} == facts.keys()


JOBS = """\
title,description,location,min_amount,max_amount,interval,currency,is_remote,job_type,expiry
Buyer,Requirements: SQL,"Málaga, Spain",2000,2500,monthly,EUR,False,fulltime,4102444800000
Senior Clerk,Requirements: Excel,"Reno, NV",12,14,hourly,USD,True,parttime,1715496384000
Cook,Requirements: HACCP,,,,,,,,
"""


def test_the_facts_of_an_upload_are_shown_filtered_and_exported(signed_in, owner, outsider):
    imported(owner, file("jobs.csv", JOBS))
    api = api_for(owner)

    for query in ({"location": "malaga"}, {"min_pay": 29_500}, {"hours": "full_time"}):
        assert titles(signed_in, **query) == ["Buyer"]
    assert titles(signed_in, workplace="remote", seniority="senior") == ["Senior Clerk"]
    assert set(titles(signed_in, still_open="on")) == {"Buyer", "Cook"}
    assert len(titles(signed_in, min_pay="x", workplace="\0", location="\0")) == 3
    assert titles(client_for(outsider), location="malaga") == []
    assertContains(signed_in.get("/jobs/"), "<li>€2,000–2,500 a month</li>")
    (found,) = api.get("/api/v1/postings", {"location": "Reno"}).json()["items"]
    assert (found["facts"]["pay"]["most"], found["facts"]["closes_on"]) == (14, "2024-05-12")
    sheet = signed_in.get(reverse("export_tracker")).getvalue().decode("utf-8-sig")
    assert {row["Location"] for row in csv.DictReader(io.StringIO(sheet))} == {
        "Málaga, Spain",
        "Reno, NV",
        "",
    }


def test_a_new_title_changes_the_facts_at_once(owner):
    posting = add_posting(owner, "Requirements: SQL", "Junior Buyer")
    run_work()
    edit_posting(posting, posting.text, "Senior Buyer", "")

    assert owner.postings.get().facts == {"seniority": "senior"}


def test_every_quick_certificate_is_a_licence_of_the_taxonomy():
    concepts = bundled_lexicon().concepts.values()
    assert quick_certificates() <= {each.slug for each in concepts if each.kind == "licence"}
