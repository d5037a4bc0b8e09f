from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviews.coverage import ConditionCheck, Profile
from interviews.coverage.years import odd_months, subject_of
from interviews.postings.extraction.findings import ConditionKind
from skillmemory.taxonomy.catalogue import bundled_lexicon
from tests.interviews.coverage.cases import profile_of

TODAY = date(2026, 6, 15)

CAREER = """\
Ana Gil
ana@example.com

Experiencia
Contable, Nubla S.L., enero 2022 - diciembre 2024
- Elaboré las nóminas de 80 empleados
- Facturación a hospitales
Recepcionista, Hotel Miramar, enero 2020 - diciembre 2022
- Atención a huéspedes
"""


def check(cv: str, kind: str, text: str, minimum: int | None = None) -> ConditionCheck:
    return profile_of(cv).check(kind, text, minimum, False, TODAY)


@pytest.mark.parametrize(
    ("studies", "minimum", "met"),
    [
        ("Grado en Enfermería, Universidad de Sevilla, 2014-2018", 6, True),
        ("Licenciatura en Derecho, UNAM, 2010", 7, False),
        ("Maestría en Finanzas, 2020", 6, True),
        ("Ciclo Formativo de Grado Superior en Administración, 2019", 5, True),
        ("Ciclo Formativo de Grado Superior en Administración, 2019", 6, False),
        ("Grado Medio en Cocina, 2015", 5, False),
        ("Graduado en ESO, 2012", 3, False),
        ("Tecnicatura en Logística, 2016", 5, True),
        ("B.Sc. Chemistry, University of Leeds, 2016", 6, True),
        ("Ph.D. in Physics, 2019", 8, True),
        ("Associate degree in Nursing, Austin Community College, 2014", 6, False),
        ("High School Diploma, 2009", 3, True),
        ("HND in Engineering, 2012", 5, True),
        ("Grado en Economía (en curso)", 6, None),
        ("Grado en Economía, 2024 - actualidad", 6, None),
        ("BA History, 2024 - 2028", 6, None),
        ("Bachelor of Arts\nUniversity of Kent\n2025 - Present", 6, None),
        ("Certified Scrum Master, 2020", 7, None),
        ("MS Office course, 2020", 7, None),
        ("Diplomado en Ventas, 2020", 6, None),
    ],
)
def test_a_degree_is_compared_by_level(studies: str, minimum: int, met: bool | None) -> None:
    assert check(f"Ana Gil\n\nEducation\n{studies}", ConditionKind.DEGREE, "", minimum).met is met


@pytest.mark.parametrize(
    ("wanted", "met"),
    [("Titulación universitaria", True), ("Grado en Enfermería", True), ("Grado en Física", None)],
)
def test_a_degree_in_another_field_is_asked_about(wanted: str, met: bool | None) -> None:
    found = check("Formación\nGrado en Enfermería, 2018", ConditionKind.DEGREE, wanted, 6)
    assert found == ConditionCheck(met, "Grado en Enfermería, 2018")


def test_a_lower_degree_is_asked_about_when_experience_may_stand_in() -> None:
    profile = profile_of("Education\nHigh School Diploma, 2009")
    assert profile.check(ConditionKind.DEGREE, "Bachelor's degree", 6, True, TODAY).met is None


@pytest.mark.parametrize(
    ("wanted", "minimum", "met"),
    [
        ("5 años de experiencia", 5, True),
        ("6 años de experiencia", 6, False),
        ("3+ years of experience in payroll", 3, True),
        ("4 years of experience in payroll", 4, None),
        ("2 años de experiencia como recepcionista", 2, True),
        ("2 años de experiencia en soldadura", 2, None),
        ("2 años en un puesto similar", 2, None),
    ],
)
def test_years_count_relevant_roles_and_overlaps_once(
    wanted: str, minimum: int, met: bool | None
) -> None:
    assert check(CAREER, ConditionKind.YEARS, wanted, minimum).met is met


@pytest.mark.parametrize(
    ("cv", "met"),
    [
        ("Welder with eight years of experience.", True),
        ("Welder with 1.5 years of experience.", None),
        ("Welder, 34 years old.", None),
        ("Welder.", None),
    ],
)
def test_without_dates_only_a_stated_length_counts(cv: str, met: bool | None) -> None:
    assert check(cv, ConditionKind.YEARS, "5 years of experience", 5).met is met


@pytest.mark.parametrize(
    ("wanted", "met"),
    [
        ("experiencia en hostelería", True),
        ("hotel industry", True),
        ("sector hospitalario", None),
        ("sector bancario", None),
    ],
)
def test_a_sector_is_where_the_person_worked(wanted: str, met: bool | None) -> None:
    assert check(CAREER, ConditionKind.SECTOR, wanted).met is met


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    kind=st.sampled_from(ConditionKind.values),
    text=st.text(max_size=20),
    minimum=st.none() | st.integers(0, 40),
    dates=st.lists(st.sampled_from(["", "2020", "2031-13", "soon", "1999-02-03"]), min_size=2),
)
def test_any_condition_quotes_the_cv(
    kind: str, text: str, minimum: int | None, dates: list[str]
) -> None:
    resume = {"work": [{"position": "Contable", "startDate": dates[0], "endDate": dates[1]}]}
    profile = Profile(CAREER, resume, bundled_lexicon())
    assert profile.check(kind, text, minimum, False, TODAY).line in CAREER


@pytest.mark.parametrize(
    ("wanted", "minimum", "met"),
    [
        ("3 meses de experiencia como recepcionista", 0, True),
        ("3 meses de experiencia como soldador", 0, None),
        ("6 months of experience in welding", 0, None),
        ("36 months of experience in payroll", 3, True),
        ("42 months of experience in payroll", 3, None),
        ("0-2 years of experience", 0, True),
    ],
)
def test_months_must_be_shown_as_years_must(wanted: str, minimum: int, met: bool | None) -> None:
    assert check(CAREER, ConditionKind.YEARS, wanted, minimum).met is met


@pytest.mark.parametrize(
    ("wanted", "subject", "months"),
    [
        ("2 years of experience in month-end close", "month-end close", 0),
        ("3 años de experiencia en cierre de mes", "cierre de mes", 0),
        ("18 months of experience in month-end close", "month-end close", 6),
        ("6-12 meses de experiencia en cierre de mes", "cierre de mes", 6),
        ("experience in month-end close", "month-end close", 0),
    ],
)
def test_a_month_in_the_subject_is_no_unit(wanted: str, subject: str, months: int) -> None:
    assert (subject_of(wanted), odd_months(wanted)) == (subject, months)


@pytest.mark.parametrize(
    ("studies", "wanted", "met"),
    [
        ("Grado en Enfermería", "Título de Enfermería", True),
        ("Grado en Enfermería", "Titulación", None),
        ("Grado en Física", "Título de Enfermería", None),
        ("Grado Medio en Cuidados Auxiliares de Enfermería", "Título de Enfermería", None),
    ],
)
def test_a_title_of_no_stated_level_is_met_by_a_university_degree_in_its_field(
    studies: str, wanted: str, met: bool | None
) -> None:
    assert check(f"Formación\n{studies}, 2018", ConditionKind.DEGREE, wanted).met is met


def test_a_degree_is_in_the_field_that_it_implies() -> None:
    cv = "Formación\nGrado en Enfermería, 2018"
    assert check(cv, ConditionKind.DEGREE, "Bachelor's degree or diploma in nursing", 6).met
