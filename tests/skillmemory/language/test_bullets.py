import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.bullets import cv_line, employer_as_named
from skillmemory.language.folding import words

from .answers import EMPTY, LEFT_ALONE, TIDIED


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        (
            "Yes, at Orbe I moved the stock report to Power BI.",
            "Moved the stock report to Power BI.",
        ),
        ("Sí, en Orbe dirigí a cinco personas.", "Dirigí a cinco personas."),
        ("I've trained six starters at Orbe.", "Trained six starters."),
        ("At Nubla I ran payroll.", "At Nubla I ran payroll."),
        ("I was the shift lead.", "I was the shift lead."),
        ("Si fallaba la línea, yo la reparaba.", "Si fallaba la línea, yo la reparaba."),
        ("iOS apps for two banks", "iOS apps for two banks"),
    ],
)
def test_a_chatty_answer_becomes_a_cv_line(answer, line):
    assert cv_line(answer, "Orbe") == line


@pytest.mark.parametrize(("answer", "line"), TIDIED)
def test_only_the_chat_is_dropped(answer, line):
    assert cv_line(answer, "Orbe") == line


@pytest.mark.parametrize("answer", LEFT_ALONE)
def test_what_cannot_be_tidied_safely_is_left_alone(answer):
    assert cv_line(answer, "Orbe") == answer


@pytest.mark.parametrize("answer", EMPTY)
def test_an_answer_without_content_makes_no_line(answer):
    assert cv_line(answer, "Orbe") == ""


@pytest.mark.parametrize(
    ("answer", "employer"),
    [
        ("At Peña I ran payroll.", "Peña, S.L."),
        ("at pena i ran payroll.", "Peña"),
        ("At Orbe Ltd. I ran payroll.", "Orbe"),
        ("I ran payroll at A+B (UK).", "A+B (UK)"),
    ],
)
def test_the_employer_is_known_however_it_is_spelt(answer, employer):
    assert cv_line(answer, employer) == "Ran payroll."


@given(st.lists(st.sampled_from(["Yes,", "at", "Orbe", "I", "led", "5", "en", "Sí.", "(R&D)"])))
def test_tidying_never_adds_a_word(parts):
    answer = " ".join(parts)
    assert set(words(cv_line(answer, "Orbe"))) <= set(words(answer))


@pytest.mark.parametrize(
    ("answer", "employer", "named"),
    [
        ("I cashed up at Orbe every night", "Orbe, S.L.", "Orbe"),
        ("Yes, at Orbe I ran the counts", "Orbe Logistics", "Orbe"),
        ("En Los Olivos hice curas", "Residencia Los Olivos", "Los Olivos"),
        ("Hice curas en el Hospital del Mar", "Hospital del Mar", "Hospital del Mar"),
        ("En el Hospital de Jaén hice curas", "Hospital del Mar", ""),
        ("En Sevilla hice curas", "Ayuntamiento de Sevilla", ""),
        ("Hice informes en Microsoft Excel", "Microsoft", ""),
        ("Booked Orbe deliveries", "Orbe", ""),
        ("Worked at night", "", ""),
    ],
)
def test_an_employer_is_named_only_as_the_place_where_it_happened(answer, employer, named):
    assert employer_as_named(answer, employer) == named


def test_an_employer_goes_with_its_article():
    assert cv_line("Sí, en el Hospital del Mar hice curas.", "Hospital del Mar") == "Hice curas."
