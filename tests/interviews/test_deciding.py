"""What decides a job, from whole CVs and postings."""

import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains

from accounts.tokens import issue_token
from interviews.board import board_of
from interviews.conditions import check_conditions, reply_to
from interviews.cvs.library import add_pasted_cv
from interviews.gaps import fits
from interviews.lifecycle import start_interview
from tests.interviews.ranking.test_list import titles, whole
from tests.scenes import job, known

NURSE = """Pat Example, BSN, RN
Columbus, OH | pat@example.com

SUMMARY
Nurse with 8 years of hospital experience.

EXPERIENCE
Charge Nurse | Lakeview Hospital
January 2018 - Present
- Care for four cardiac patients per night shift

CERTIFICATIONS
Registered Nurse, Ohio Board of Nursing
BLS (AHA)

SKILLS
Teamwork, English
"""
ANALYST = """Luis Ejemplo
Analista de datos

PERFIL
Analista con 6 años de experiencia en retail. Vehículo propio.

EXPERIENCIA
Analista de datos | Tiendas Sur
Enero 2020 - Actualidad
- Cuadros de mando en Power BI y consultas SQL

FORMACIÓN
Grado en Estadística, Universidad Central, 2019
"""
CLERK = """Ana Ejemplo
Zaragoza, España | ana@example.com

EXPERIENCIA
Administrativa contable - Muebles Norte S.L.
Enero 2018 - Actualidad
- Atención telefónica y archivo
"""
SIMILAR = "Al menos 2 años de experiencia en un puesto similar"


def api_for(owner):
    return Client(headers={"Authorization": f"Bearer {issue_token(owner, 'Script')}"})


def met(owner, *lines, title=""):
    return [
        checked.is_met for checked in check_conditions(owner, [job(owner, *lines, title=title)])
    ]


@pytest.mark.parametrize(
    ("cv", "title", "lines", "verdicts"),
    [
        (
            NURSE,
            "",
            ["Nursing: 3 years", "Hospice: 3 years", "WellSky: 3 years"],
            [True, None, None],
        ),
        (NURSE, "RN", ["2 years of experience", "Texas RN license"], [True, None]),
        (NURSE, "Welder", ["2 years of experience", "Active Ohio RN license"], [None, True]),
        (
            NURSE,
            "",
            ["Must live in Ohio", "Night shifts"],
            [True, None],
        ),
        (ANALYST, "", ["Al menos 2 años", "Haber trabajado en banca (2 años como mínimo)"], [None]),
        (ANALYST, "", ["3 años de experiencia en retail", "Coche propio"], [True, True]),
        (CLERK, "", [SIMILAR, "Atención telefónica"], [True]),
        (CLERK, "", [SIMILAR, "Soldadura TIG"], [None]),
        (CLERK, "Administrativo/a contable", [SIMILAR], [True]),
        (CLERK, "Cocinero/a", [SIMILAR, "Atención telefónica"], [None]),
        (
            CLERK,
            "",
            [
                "Residir en Zaragoza (imprescindible)",
                "Disponibilidad para trabajar fines de semana",
            ],
            [True, None],
        ),
        (CLERK, "", ["Residir en Huesca"], [None]),
        (CLERK.replace("Zaragoza, España", "Utebo (Zaragoza)"), "", ["Vivir en Utebo"], [True]),
        (ANALYST, "", ["Estudiante de máster en Física"], [None]),
        (ANALYST.replace("en retail", "a turnos"), "", ["Turnos rotativos"], [None]),
    ],
)
def test_a_cv_meets_only_what_it_shows(owner, cv, title, lines, verdicts):
    add_pasted_cv(owner, cv)
    assert met(owner, *lines, title=title) == verdicts


@pytest.mark.parametrize(
    ("asked", "reply", "same", "others"),
    [
        (
            "Experiencia mínima de 4 años en el puesto",
            True,
            SIMILAR,
            ["2 años de experiencia en banca"],
        ),
        (
            "3 years of experience in payroll",
            True,
            "2 years of experience in payroll or welding",
            [],
        ),
        (
            "Must be authorized to work in the US",
            True,
            "Permiso de trabajo en Estados Unidos",
            ["Right to work in the UK", "Must be a US citizen"],
        ),
        ("12 months of welding", True, "6 months of welding", ["18 months of welding"]),
        ("18 months of welding", False, "1.5 years of welding", ["1 year of welding"]),
        ("Pursuing a degree in Physics", True, "Pursuing a BSc in Physics", ["BSc in Physics"]),
        ("Residir en Zaragoza", False, "Must live in Zaragoza", ["Residir en Huesca"]),
        ("Available to work nights", False, "Turno de noche", ["Available to work weekends"]),
        ("Ability to travel up to 50%", True, "Disponibilidad para viajar", ["75% travel"]),
        (
            "Texas RN license",
            True,
            "RN license in the State of Texas",
            ["Utah RN license", "Texas driver's license"],
        ),
        ("Reliable transportation", False, "Vehículo propio", []),
        (
            "Bachelor's degree in Falconry",
            False,
            "BSc in Falconry",
            ["Bachelor's degree", "Bachelor's degree in Physics", "Master's degree in Falconry"],
        ),
    ],
)
def test_a_reply_answers_the_same_in_other_words_and_nothing_else(
    owner, asked, reply, same, others
):
    for licence in ("RN license", "Driver's license"):
        known(owner, licence)
    reply_to(job(owner, asked, title="Cook").conditions.get(), is_met=reply)

    assert met(owner, same, title="Cocinero/a") == [reply]
    assert [met(owner, other, title="Cook") for other in others] == [[None]] * len(others)


def test_an_answer_about_a_vehicle_among_the_skills_still_counts(owner):
    known(owner, "Vehículo propio")
    assert met(owner, "Reliable transportation") == [True]


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("Grado Medio en Informática", None),
        (
            "Bachelor's degree in Computer Science, Mathematics, Statistics or a similar subject",
            True,
        ),
        ("Vehículo propio", True),
    ],
)
def test_a_condition_is_not_asked_as_a_skill_too(owner, line, verdict):
    add_pasted_cv(owner, ANALYST)
    posting = job(owner, line, "Docker")

    cards = board_of(start_interview(owner, [posting])).cards
    assert [card.question.wording for card in cards] == ["Docker"]
    assert [checked.is_met for checked in check_conditions(owner, [posting])] == [verdict]


def test_a_job_that_sets_only_conditions_has_an_interview(signed_in, owner):
    interview = start_interview(owner, [job(owner, "Grado en Fisioterapia")])

    page = signed_in.get(f"/interviews/{interview.pk}/")
    assertContains(page, "Do you meet it?")
    assertContains(page, "First look at one required condition")
    assert board_of(interview).left_out == []


def test_the_api_gives_conditions_and_takes_a_reply(owner):
    api = api_for(owner)
    interview = start_interview(owner, [job(owner, "Docker", "Available to work nights")])
    (asked,) = api.get(f"/api/v1/interviews/{interview.pk}").json()["conditions"]
    assert (asked["kind"], asked["text"], asked["met"]) == (
        "shifts",
        "Available to work nights",
        None,
    )

    url = f"/api/v1/conditions/{asked['id']}/reply"
    assert api.put(url, {"met": False}, content_type="application/json").json()["met"] is False
    assert api.get("/api/v1/postings").json()["items"][0]["fit"]["blockers"] == 1


def test_a_no_to_a_condition_or_a_required_skill_is_a_visible_blocker(signed_in, owner):
    known(owner, "SQL")
    whole(owner, "Clear", "Docker", preferred=["SAP"])
    nights = whole(owner, "Nights", "SQL", "Night shifts")
    whole(owner, "Declined", "SQL", "SAP")
    assert titles(signed_in)[-1] == "Clear"
    assertContains(signed_in.get("/jobs/"), "To check:</b> Night shifts")

    reply_to(nights.conditions.get(), is_met=False)
    known(owner, "SAP", stance="no")

    assert titles(signed_in, no_blockers="on") == ["Clear"] == titles(signed_in)[:1]
    assertContains(signed_in.get("/jobs/"), "Night shifts: you said no")
    assertContains(signed_in.get("/jobs/"), "Needs SAP: you said not yet")


def test_a_cv_that_falls_short_blocks_until_it_changes(signed_in, owner):
    add_pasted_cv(owner, ANALYST)
    whole(owner, "Research", "SQL", "PhD")
    assertContains(signed_in.get("/jobs/"), "PhD: your CV falls short")
    assert titles(signed_in, no_blockers="on") == []

    add_pasted_cv(owner, f"{ANALYST}Doctorado en Estadística, 2023\n")
    assert titles(signed_in, no_blockers="on") == ["Research"]


def test_jobs_rank_as_a_recruiter_would_put_them(signed_in, owner):
    add_pasted_cv(owner, NURSE)
    known(owner, "ACLS", stance="no")
    whole(owner, "Charge Nurse", "Wound care", "ACLS")
    whole(owner, "Physician", "Patient care", "Medical license")
    whole(owner, "Software Engineer", "Teamwork", "English")

    assert titles(signed_in) == ["Charge Nurse", "Physician", "Software Engineer"]
    assert "Charge Nurse" in titles(signed_in, no_blockers="on")


def test_a_condition_that_could_rule_the_person_out_is_asked_first(signed_in, owner):
    interview = start_interview(owner, [job(owner, "Docker", "Night shifts")])

    page = signed_in.get(f"/interviews/{interview.pk}/").text
    assert page.count('id="conditions"') == 1
    assert page.index('id="conditions"') < page.index(f'id="q{interview.questions.get().pk}"')


def test_where_a_licence_is_valid_is_asked_only_of_whoever_holds_one(signed_in, owner):
    add_pasted_cv(owner, ANALYST)
    posting = whole(owner, "Nurse", "Texas RN license")
    assert len(board_of(start_interview(owner, [posting])).cards) == 1
    assert check_conditions(owner, [posting]) == []
    assert "To check:" not in signed_in.get("/jobs/").text

    known(owner, "RN license")
    assert [checked.is_met for checked in check_conditions(owner, [posting])] == [None]


def test_a_post_that_says_neither_yes_nor_no_stores_no_reply(signed_in, owner):
    condition = job(owner, "Night shifts").conditions.get()
    signed_in.post(reverse("reply_to_condition", args=[condition.pk]), {"met": ""})
    assert not owner.condition_replies.exists()


def test_what_the_cv_seems_to_show_lifts_a_job_and_is_not_called_missing(signed_in, owner):
    add_pasted_cv(owner, NURSE)
    seems = whole(owner, "Seems", "Vital signs", "Docker")
    whole(owner, "Lacks", "Welding", "Docker")
    assert fits(owner, [seems])[0].likely

    assert titles(signed_in) == ["Seems", "Lacks"]
    assertContains(signed_in.get("/jobs/"), "Missing:</b> Docker</p>")


def test_one_skill_in_common_does_not_make_a_job_the_persons_trade(signed_in, owner):
    add_pasted_cv(owner, NURSE)
    known(owner, "Excel")
    whole(owner, "Physician", "Medical license")
    whole(owner, "Welder", "Excel", "TIG welding", "MIG welding", "Blueprint reading")

    assert titles(signed_in) == ["Physician", "Welder"]


def test_an_open_condition_comes_before_those_that_the_cv_meets_and_names_its_job(signed_in, owner):
    add_pasted_cv(owner, NURSE)
    jobs = [job(owner, f"Nursing: {years} years") for years in range(1, 7)]
    interview = start_interview(owner, [*jobs, job(owner, "Night shifts", title="Zookeeper")])

    page = signed_in.get(f"/interviews/{interview.pk}/")
    assert page.context["conditions"][0].condition.text == "Night shifts"
    assertContains(page, "Required · Zookeeper")
